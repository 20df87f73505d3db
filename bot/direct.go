package bot

import (
	"context"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/bot/internal/words"
)

func (b *Bot) remind(ctx context.Context, c call) (chat.Reply, error) {
	return b.reminders.Command(ctx, c.Request)
}

// message answers a plain message in the player's own conversation with the bot. It is
// a guess, unless there is nothing to guess at: then it gets today's puzzles.
func (b *Bot) message(ctx context.Context, c call) (chat.Reply, error) {
	offer := b.commandMeant(ctx, c.Request)
	reply, err := move(rules.Guess)(b, ctx, c)
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok && (mistake.Code == round.NotPlaying || mistake.Code == "daily.closed" || mistake.Code == "challenge.closed") {
		c.Text = ""
		reply, err = b.daily.Open(ctx, c.Request)
	}
	return b.view(c.Group).Offering(reply, offer), err
}

// commandMeant returns the command that a message names, such as "hint", if it fits no puzzle. Otherwise it returns "".
func (b *Bot) commandMeant(ctx context.Context, r chat.Request) string {
	named := find(playerCommands(), strings.ToLower(strings.Join(words.Split(r.Text), "")))
	if named == nil {
		return ""
	}
	refs, _ := b.rounds.Find(ctx, r, rules.Guess) // the guess itself reports any error
	for _, ref := range refs {
		if fits, _ := b.rounds.Fits(ctx, r, ref); fits {
			return ""
		}
	}
	return "/wordbot " + named.name
}

// following says when a command in a direct message acts on the group of a reminder.
type following int

const (
	neverFollows  following = iota
	followsTag              // if its button names the reminder
	opensByTag              // the same, and the player's moves then go there too
	followsPlayer           // also with no tag, if the player was last playing there
)

// followReminder returns a request as it is meant, with the id of the reminder that it followed, if any.
func (b *Bot) followReminder(ctx context.Context, how following, r chat.Request) (_ chat.Request, id string, err error) {
	id, text, tagged := tag.Cut(r.Text, tag.Via)
	r.Text = text
	var reminder *store.Reminder
	switch {
	case !r.Group.IsPersonal():
	case tagged:
		reminder, err = b.reminders.Named(ctx, r, id)
	case how == followsPlayer && (r.Source == chat.Typed || r.Source == chat.Messaged):
		reminder, err = b.reminders.Followed(ctx, r)
	}
	if reminder == nil || reminder.Group == r.Group {
		return r, "", err
	}
	// The name that the player has in that group stays.
	r.Group, r.Name = reminder.Group, ""
	if _, err = b.readGroup(ctx, r.Group); err == nil && how != followsTag {
		err = b.store.Update(ctx, r.Group, func(tx *store.Tx) error { return tx.MarkReminderUsed(r.User, r.Sent) })
	}
	return r, reminder.ID, err
}

// keepFollowing makes a reply's controls act on the group of a reminder too.
func (b *Bot) keepFollowing(reply chat.Reply, id string) chat.Reply {
	if id == "" {
		return reply
	}
	return editControls(reply, func(command *string) bool {
		if found, err := b.route(chat.SplitCommand(*command)); err == nil && found.follows != neverFollows && !needsChannel(found) {
			*command = strings.TrimSpace("/" + found.path + " " + tag.Write(tag.Via, id) + " " + found.text)
		}
		return true
	})
}

// needsChannel reports whether a command starts something that is posted, which it cannot do from a direct message.
func needsChannel(found route) bool {
	mode, _ := cutMode(found.text)
	return found.path == "play" && mode != "solo" && !strings.HasPrefix(found.text, tag.Write(tag.Round, ""))
}
