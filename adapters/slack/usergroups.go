package slack

import (
	"context"
	"net/url"
	"time"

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

func (a *Adapter) fetchUserGroups(ctx context.Context, p pace) (userGroups, error) {
	if err := a.limits.userGroups.take(ctx, p); err != nil {
		return userGroups{}, err
	}
	found, err := fetch[userGroups](ctx, a, "usergroups.list", url.Values{})
	switch errorCode(err) {
	// Across an organisation, Slack wants to be told one workspace.
	case "plan_upgrade_required", "paid_teams_only", "missing_argument", "team_access_not_granted":
		found.unlisted = true
	default:
		if err != nil {
			return userGroups{}, a.translate(err, a.limits.userGroups)
		}
	}
	found.fetched = time.Now()
	a.userGroups.Store(&found)
	return found, nil
}

// refreshHandles fetches the user groups if they are stale and there is time.
func (a *Adapter) refreshHandles(ctx context.Context, deadline time.Time) {
	if known := a.userGroups.Load(); known != nil && time.Since(known.fetched) < rightsLife {
		return
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	_, _ = a.fetchUserGroups(ctx, pace{routine, 0}) // handleOf has a fallback
}

// handleOf returns a user group's handle, or else its id. A real mention would notify its members.
func (a *Adapter) handleOf(id chat.ID) string {
	if known := a.userGroups.Load(); known != nil {
		for _, group := range known.Groups {
			if group.ID == id.Native() && group.Handle != "" {
				return "@" + units.Cut(group.Handle, maxName)
			}
		}
	}
	return "@" + id.Native()
}
