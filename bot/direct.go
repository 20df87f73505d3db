package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/remind"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

func (b *Bot) remind(ctx context.Context, c call) (chat.Reply, error) {
	return b.reminders.Command(ctx, c.Request)
}

// message answers a plain message in the player's own conversation with the bot. It is
// a guess, unless there is nothing to guess at: then it gets today's puzzles.
func (b *Bot) message(ctx context.Context, c call) (chat.Reply, error) {
	reply, err := move(rules.Guess)(b, ctx, c)
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok && (mistake.Code == round.NotPlaying || mistake.Code == "daily.closed") {
		c.Text = ""
		return b.daily.Open(ctx, c.Request)
	}
	return reply, err
}

// followReminder returns a request as it is meant. In a direct message that has puzzles of
// its own, it is for a reminder's group if its tag says so, or if it is a move and the
// player turned to that group last. The id is then that of the reminder.
func (b *Bot) followReminder(ctx context.Context, found route, r chat.Request) (_ chat.Request, id string, err error) {
	id, text, tagged := tag.Cut(r.Text, tag.Via)
	r.Text = text
	if !r.Group.IsPersonal() || !tagged && (!found.isMove || r.Source == chat.Pressed || r.Source == chat.Opening) {
		return r, "", nil
	}
	sent, err := b.store.RemindersSent(ctx, r.User, b.options.Now().Add(-remind.MaxIdle))
	i := slices.IndexFunc(sent, func(reminder store.Reminder) bool { return !tagged || reminder.ID == id })
	if i < 0 && tagged && err == nil {
		err = reason.Mistake(reason.Reason{Code: "remind.expired"})
	}
	if i < 0 || sent[i].Group == r.Group {
		return r, "", err
	}
	if !tagged {
		own, err := b.store.Read(ctx, r.Group).FocusedAttempt(r.User)
		if err != nil || own != nil && own.Focus >= sent[i].UsedAt.UnixMilli() {
			return r, "", err
		}
	}
	// The name that the player has in that group stays.
	r.Group, r.Name = sent[i].Group, ""
	return r, sent[i].ID, b.store.Update(ctx, r.Group, func(tx *store.Tx) error { return tx.MarkReminderUsed(r.User, r.Sent) })
}

// keepFollowing makes a reply's controls act on the group of a reminder too.
func (b *Bot) keepFollowing(reply chat.Reply, id string) chat.Reply {
	if id == "" {
		return reply
	}
	return editControls(reply, func(command *string) bool {
		if found, err := b.route(chat.SplitCommand(*command)); err == nil && found.followsReminder {
			*command = strings.TrimSpace("/" + found.path + " " + tag.Write(tag.Via, id) + " " + found.text)
		}
		return true
	})
}
