package slack

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// rightsLife is how long a role or a membership is taken on trust.
const rightsLife = time.Minute

// rights implements [chat.Rights] for one request.
type rights struct {
	*workspace
	request chat.Request
}

// IsAdmin is false for a guest who is an admin of some other workspace or organisation.
func (r rights) IsAdmin(ctx context.Context) (bool, error) {
	id := r.request.User.Native()
	sender, _ := r.users.Get(id)
	if time.Since(sender.fetched) > rightsLife {
		var err error
		if sender, err = r.fetchUser(ctx, id, r.briefly(urgent)); err != nil {
			return false, err
		}
	}
	runsOrganisation := sender.orgAdminOf != "" && sender.orgAdminOf == r.home.organisation
	return runsOrganisation || slices.Contains(sender.adminOf, r.request.Group.Native()), nil
}

// CheckPosting lets a post be tried if Slack cannot say: the post will tell.
func (r rights) CheckPosting(ctx context.Context) error {
	err := r.checkChannel(ctx, r.request.Channel.Native(), urgent)
	if unusable, ok := errors.AsType[*chat.ChannelError](err); ok {
		return unusable
	}
	return nil
}

// mayBeIn is false only if the bot is known to be unable to post in the channel.
func (w *workspace) mayBeIn(ctx context.Context, channel string) bool {
	ctx, cancel := context.WithTimeout(ctx, w.timing.pacing)
	defer cancel()
	_, unusable := errors.AsType[*chat.ChannelError](w.checkChannel(ctx, channel, routine))
	return !unusable
}

type channelInfo struct {
	Channel struct {
		IsArchived   bool `json:"is_archived"`
		IsMember     bool `json:"is_member"`
		IsReadOnly   bool `json:"is_read_only"`
		IsThreadOnly bool `json:"is_thread_only"`
		IsIM         bool `json:"is_im"`
	} `json:"channel"`
}

// checkChannel remembers only a yes, so that an invitation works at once.
func (w *workspace) checkChannel(ctx context.Context, channel string, p priority) error {
	if seen, ok := w.joined.Get(channel); ok && time.Since(seen) < rightsLife {
		return nil
	}
	if err := w.limits.channelInfo.take(ctx, pace{p, 0}); err != nil {
		return err
	}
	info, err := fetch[channelInfo](ctx, w, "conversations.info", url.Values{"channel": {channel}})
	switch {
	case err != nil:
		return w.translate(err, w.limits.channelInfo)
	case info.Channel.IsArchived:
		return channelArchived.refusal()
	case !info.Channel.IsMember && !info.Channel.IsIM:
		return notInvited.refusal()
	case info.Channel.IsReadOnly, info.Channel.IsThreadOnly:
		return postingRestricted.refusal()
	}
	w.joined.Add(channel, time.Now())
	return nil
}

var memberMention = regexp.MustCompile(`^(?:<@([UW][A-Z0-9]+)(?:\|[^<>]*)?>|@?([UW][A-Z0-9]*[0-9][A-Z0-9]*))$`)

// FindUser implements [chat.Rights] for a mention or an id. The manifest has Slack
// send a typed @name as a mention.
func (rights) FindUser(_ context.Context, text string) chat.ID {
	return mentioned(memberMention, text)
}

var channelMention = regexp.MustCompile(`^(?:<#([CG][A-Z0-9]+)(?:\|[^<>]*)?>|#?([CG][A-Z0-9]*[0-9][A-Z0-9]*))$`)

// FindChannel implements [chat.Rights] for a mention or an id.
func (rights) FindChannel(_ context.Context, text string) chat.ID {
	return mentioned(channelMention, text)
}

// mentioned returns the id in either of a pattern's two groups, or "".
func mentioned(pattern *regexp.Regexp, text string) chat.ID {
	if found := pattern.FindStringSubmatch(text); found != nil {
		return platform.ID(found[1] + found[2])
	}
	return ""
}
