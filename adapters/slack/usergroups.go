package slack

import (
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

// userGroups are the workspace's, as last fetched.
type userGroups struct {
	Groups []struct{ ID, Handle string } `json:"usergroups"`
	// unlisted is set if the app's install or the workspace's plan allows no list.
	unlisted bool
	fetched  time.Time
}

func (w *workspace) fetchUserGroups(ctx context.Context, p pace) (userGroups, error) {
	if err := w.limits.userGroups.take(ctx, p); err != nil {
		return userGroups{}, err
	}
	found, err := fetch[userGroups](ctx, w, "usergroups.list", url.Values{})
	switch errorCode(err) {
	// Across an organisation, Slack wants to be told one workspace.
	case "plan_upgrade_required", "paid_teams_only", "missing_argument", "team_access_not_granted":
		found.unlisted = true
	default:
		if err != nil {
			return userGroups{}, w.translate(err, w.limits.userGroups)
		}
	}
	found.fetched = time.Now()
	w.userGroups.Store(&found)
	return found, nil
}

// refreshHandles fetches the user groups if they are stale and there is time.
func (w *workspace) refreshHandles(ctx context.Context, deadline time.Time) {
	if known := w.userGroups.Load(); known != nil && time.Since(known.fetched) < rightsLife {
		return
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	_, _ = w.fetchUserGroups(ctx, pace{routine, 0}) // handleOf has a fallback
}

// handleOf returns a user group's handle, or else its id. A real mention would notify its members.
func (w *workspace) handleOf(id chat.ID) string {
	if known := w.userGroups.Load(); known != nil {
		for _, group := range known.Groups {
			if group.ID == id.Native() && group.Handle != "" {
				return "@" + units.Cut(group.Handle, maxName)
			}
		}
	}
	return "@" + id.Native()
}

var (
	groupMention = regexp.MustCompile(`^<!subteam\^(S[A-Z0-9]+)(?:\|[^<>]*)?>$`)
	// An id has a digit, which tells it from a word in capitals.
	groupID     = regexp.MustCompile(`^S[A-Z0-9]*[0-9][A-Z0-9]*$`)
	groupHandle = regexp.MustCompile(`^@?([\p{L}\p{N}._-]+)$`)
)

// minGroupID is the length of Slack's shortest ids.
const minGroupID = 9

// FindRole implements [chat.Rights] for user groups, which any app may notify.
// A handle is found only if the app may list them; otherwise an id is taken on trust.
func (r rights) FindRole(ctx context.Context, text string) (role chat.ID, canPing bool, err error) {
	text = strings.TrimSpace(text)
	if mention := groupMention.FindStringSubmatch(text); mention != nil {
		return platform.ID(mention[1]), true, nil
	}
	name := groupHandle.FindStringSubmatch(text)
	if name == nil || slices.Contains([]string{"channel", "here", "everyone"}, strings.ToLower(name[1])) {
		return "", false, chat.ErrNoRole
	}
	known, err := r.fetchUserGroups(ctx, r.briefly(urgent))
	if err != nil {
		return "", false, err
	}
	if known.unlisted && len(text) >= minGroupID && groupID.MatchString(text) {
		return platform.ID(text), true, nil
	}
	for _, group := range known.Groups {
		if group.ID == text || strings.EqualFold(group.Handle, name[1]) {
			return platform.ID(group.ID), true, nil
		}
	}
	return "", false, chat.ErrNoRole
}

// pingBlocks returns the line that notifies a user group, or nothing. It is
// mrkdwn, since rich text's mention is not known to notify.
func pingBlocks(group chat.ID) []slack.Block {
	mention := "<!subteam^" + group.Native() + ">"
	if !groupMention.MatchString(mention) {
		return nil
	}
	const verbatim = true
	return []slack.Block{slack.NewSectionBlock(slack.NewTextBlockObject(slack.MarkdownType, mention, false, verbatim), nil, nil)}
}
