package slack

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// callback is an Events API payload. Its event is read in a second step, since
// a field's type differs from one kind of event to the next.
type callback struct {
	TeamID         string `json:"team_id"`
	Authorizations []struct {
		TeamID string `json:"team_id"`
	} `json:"authorizations"`
	Event json.RawMessage `json:"event"`
}

// event has the fields of all the kinds that the manifest subscribes to.
type event struct {
	Type, Subtype           string
	Channel, User, Text, TS string
	ThreadTS                string `json:"thread_ts"`
	ParentUser              string `json:"parent_user_id"`
	BotID                   string `json:"bot_id"`
	OldChannel              string `json:"old_channel_id"`
	NewChannel              string `json:"new_channel_id"`
	Tokens                  struct{ Bot []string }
}

// isSaidInThread leaves out bots, edits, and the rest of the channel's talk.
func (e event) isSaidInThread() bool {
	return e.Type == "message" && (e.Subtype == "" || e.Subtype == "thread_broadcast") &&
		e.BotID == "" && e.User != "" && e.ThreadTS != "" && e.ThreadTS != e.TS
}

// receiveEvent acknowledges an event once it is dealt with. If there is no room
// for it, or the process dies first, Slack sends it again.
func (s *session) receiveEvent(ctx context.Context, e *envelope) {
	payload, ok := decode[callback](s, e)
	var happened event
	if !ok || json.Unmarshal(payload.Event, &happened) != nil {
		e.ack()
		return
	}
	group := s.home.group(payload.TeamID)
	if len(payload.Authorizations) > 0 {
		group = s.home.group(payload.Authorizations[0].TeamID, payload.TeamID)
	}
	switch {
	case happened.isSaidInThread() && s.options.ThreadGuesses:
		start(ctx, s.requests, func(ctx context.Context) { s.answerSaid(ctx, e, group, happened) })
	case happened.Type == "app_uninstalled", happened.Type == "tokens_revoked" && len(happened.Tokens.Bot) > 0:
		start(ctx, s.requests, func(ctx context.Context) {
			s.handler.Notice(ctx, chat.Removed{Group: group})
			e.ack()
			s.announce(context.WithoutCancel(ctx)) // ends Run, unless the event is older than a reinstall
		})
	case happened.Type == "channel_id_changed":
		start(ctx, s.requests, func(ctx context.Context) {
			s.handler.Notice(ctx, chat.ChannelMoved{Group: group, From: platform.ID(happened.OldChannel), To: platform.ID(happened.NewChannel)})
			e.ack()
		})
	default:
		e.ack()
	}
}

func (s *session) answerSaid(ctx context.Context, e *envelope, group chat.ID, said event) {
	request := origin{Channel: said.Channel, Thread: said.ThreadTS, User: said.User}.request(chat.Said, e)
	request.Event = said.Channel + "/" + said.TS // a duplicate may have a new event id
	request.Group, request.Text, request.Sent = group, withoutStyles("", decodeText(said.Text)), sentAt(said.TS, e.received)
	if said.ParentUser != "" && said.ParentUser == s.botUser {
		request.Thread = chat.MessageID(s.threadHead(ctx, slack.NewRefToMessage(said.Channel, said.ThreadTS)))
	}
	reply, _ := s.askBot(ctx, request, e.received, e.ack)
	e.ack()
	if err := s.react(ctx, slack.NewRefToMessage(said.Channel, said.TS), reply.Reaction); err != nil {
		s.log.Debug("a reaction was not added", "error", err)
	}
}

// react marks a message. When reactions run short, moves that count get them.
func (a *Adapter) react(ctx context.Context, on slack.ItemRef, reaction chat.Reaction) error {
	emoji, rank := "", routine
	switch reaction {
	case chat.Accepted:
		emoji, rank = "white_check_mark", urgent
	case chat.Refused:
		emoji = "x"
	case chat.Repeated:
		emoji = "repeat"
	case chat.TooSoon:
		emoji = "hourglass_flowing_sand"
	default:
		return nil
	}
	if err := a.limits.reactions.take(ctx, rank, a.timing.pacing); err != nil {
		return err
	}
	return a.translate(a.api.AddReactionContext(ctx, emoji, on), a.limits.reactions)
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
