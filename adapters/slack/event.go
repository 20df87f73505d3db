package slack

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// maxInvitationAge is the promise of [chat.Invited]. Slack may deliver an event a day late.
const maxInvitationAge = 24 * time.Hour

const uninstallEvent = "app_uninstalled"

// callback is an Events API payload. Its event is read in a second step, since
// a field's type differs from one kind of event to the next.
type callback struct {
	AppID          string `json:"api_app_id"`
	TeamID         string `json:"team_id"`
	Authorizations []struct {
		TeamID string `json:"team_id"`
	} `json:"authorizations"`
	Event json.RawMessage `json:"event"`
}

// userChange is the one event whose user is an object.
type userChange struct {
	Type string
	User struct {
		ID      string
		Deleted bool
	}
}

// event has the fields of all the other kinds that the manifest subscribes to.
type event struct {
	Type, Subtype           string
	Channel, User, Text, TS string
	Tab, Inviter            string
	ChannelType             string `json:"channel_type"`
	EventTS                 string `json:"event_ts"`
	ThreadTS                string `json:"thread_ts"`
	ParentUser              string `json:"parent_user_id"`
	BotID                   string `json:"bot_id"`
	OldChannel              string `json:"old_channel_id"`
	NewChannel              string `json:"new_channel_id"`
	AppID                   string `json:"app_id"`
	MessageTS               string `json:"message_ts"`
	Metadata                json.RawMessage
	Tokens                  struct{ Bot []string }
}

// isWritten reports whether a person wrote a new message. It leaves out bots and edits.
func (e event) isWritten() bool {
	return e.Type == "message" && (e.Subtype == "" || e.Subtype == "thread_broadcast") && e.BotID == "" && e.User != ""
}

func (e event) inThread() bool { return e.ThreadTS != "" && e.ThreadTS != e.TS }

// isDirect reports whether there is text at the top level of a conversation with the bot.
func (e event) isDirect() bool {
	return e.ChannelType == "im" && !e.inThread() && strings.TrimSpace(e.Text) != ""
}

// request returns what a written message asks for.
func (e event) request(source chat.Source, in *envelope, group chat.ID) chat.Request {
	request := origin{Channel: e.Channel, User: e.User}.request(source, in)
	request.Event = e.Channel + "/" + e.TS // a duplicate may have a new event id
	request.Group, request.Text, request.Sent = group, withoutStyles("", decodeText(e.Text)), sentAt(e.TS, in.received)
	return request
}

// eventJob returns the work that an event calls for, or nil. The job acknowledges the event once it is dealt with.
func (s *session) eventJob(e *envelope) func(context.Context) {
	payload, ok := decode[callback](s, e)
	if !ok {
		return nil
	}
	group := s.home.group(payload.TeamID)
	if len(payload.Authorizations) > 0 {
		group = s.home.group(payload.Authorizations[0].TeamID, payload.TeamID)
	}
	notice := func(news chat.Event) func(context.Context) {
		return func(ctx context.Context) {
			s.handler.Notice(ctx, news)
			e.ack()
		}
	}
	var happened event
	var changed userChange
	switch {
	case json.Unmarshal(payload.Event, &changed) == nil && changed.Type == "user_change" && changed.User.Deleted:
		return notice(chat.Left{Group: group, User: platform.ID(changed.User.ID)})
	case json.Unmarshal(payload.Event, &happened) != nil:
	case happened.isWritten() && happened.inThread() && s.options.ThreadGuesses:
		return func(ctx context.Context) { s.answerSaid(ctx, e, group, happened) }
	case happened.isWritten() && happened.isDirect() && happened.User != s.botUser:
		return func(ctx context.Context) { s.answerMessaged(ctx, e, group, happened) }
	case happened.Type == "app_home_opened" && happened.Tab == "home" && happened.User != "":
		return func(ctx context.Context) { s.answerVisit(ctx, e, group, happened) }
	case happened.Type == "member_joined_channel" && happened.User == s.botUser &&
		time.Since(sentAt(happened.EventTS, e.received)) < maxInvitationAge:
		return func(ctx context.Context) { notice(s.invitation(ctx, group, happened))(ctx) }
	case happened.Type == uninstallEvent, happened.Type == "tokens_revoked" && len(happened.Tokens.Bot) > 0:
		return func(ctx context.Context) { s.owner.uninstallReported(ctx, s, e, group) }
	case happened.Type == "channel_id_changed":
		return notice(chat.ChannelMoved{Group: group, From: platform.ID(happened.OldChannel), To: platform.ID(happened.NewChannel)})
	case happened.Type == "channel_deleted", happened.Type == "group_deleted":
		return notice(chat.ChannelDeleted{Group: group, Channel: platform.ID(happened.Channel)})
	// Any app can put Wordbot's metadata on a message.
	case happened.Type == receiptEvent && happened.AppID == payload.AppID:
		return notice(chat.Receipt{Key: readMark(happened.Metadata).Key, Message: chat.MessageID(happened.MessageTS)})
	}
	return nil
}

// sentAt reads a Slack timestamp such as "1700000000.000200".
func sentAt(ts string, fallback time.Time) time.Time {
	if strings.Trim(ts, "0123456789.") != "" {
		return fallback
	}
	sinceEpoch, err := time.ParseDuration(ts + "s")
	if err != nil {
		return fallback
	}
	return time.Unix(0, 0).Add(sinceEpoch)
}

// invitation takes the inviter's locale for the group's, as a workspace has none
// to read. It goes without if Slack names no inviter or is slow to say.
func (w *workspace) invitation(ctx context.Context, group chat.ID, joined event) chat.Invited {
	invited := chat.Invited{Group: group, Channel: platform.ID(joined.Channel)}
	if joined.Inviter == "" {
		return invited
	}
	ctx, cancel := context.WithTimeout(ctx, w.timing.lookup)
	defer cancel()
	if inviter, err := w.fetchUser(ctx, joined.Inviter, pace{routine, 0}); err == nil {
		invited.Locale = inviter.locale
	}
	return invited
}
