package slack

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// localeWait leaves time to acknowledge the event within Slack's three seconds.
const localeWait = time.Second

// invitation takes the inviter's locale for the group's, as a workspace has none
// to read. It goes without if Slack names no inviter or is slow to say.
func (a *Adapter) invitation(ctx context.Context, group chat.ID, joined event) chat.Invited {
	invited := chat.Invited{Group: group, Channel: platform.ID(joined.Channel)}
	if joined.Inviter == "" {
		return invited
	}
	ctx, cancel := context.WithTimeout(ctx, localeWait)
	defer cancel()
	if inviter, err := a.fetchUser(ctx, joined.Inviter, pace{routine, 0}); err == nil {
		invited.Locale = inviter.locale
	}
	return invited
}
