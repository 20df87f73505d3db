package command

import (
	"context"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// message answers a plain message in the player's own conversation with the bot. It is
// a guess, unless there is nothing to guess at: then it gets today's puzzles.
func (s *Service) message(ctx context.Context, r scope.Request) (chat.Reply, error) {
	offer := s.commandMeant(ctx, r)
	reply, err := move(rules.Guess)(s, ctx, r)
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok && (mistake.Code == round.NotPlaying || mistake.Code == "daily.closed" || mistake.Code == "challenge.closed") {
		r.Text = ""
		reply, err = s.daily(ctx, r)
	}
	return s.view(r).Offering(reply, offer), err
}

// commandMeant returns the command that a message names, such as "hint", if it fits no puzzle. Otherwise it returns "".
func (s *Service) commandMeant(ctx context.Context, r scope.Request) string {
	named := find(s.Table.playerCommands(), strings.ToLower(strings.Join(words.Split(r.Text), "")))
	if named == nil {
		return ""
	}
	sender := s.Rounds.For(r)
	refs, _ := sender.Find(ctx, rules.Guess) // the guess itself reports any error
	for _, ref := range refs {
		if fits, _ := sender.Fits(ctx, ref); fits {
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

// followReminder moves a request from a direct message to the group of one of the sender's reminders, if it
// is meant for that group. It returns the request to run, and the reminder's id or "".
func (s *Service) followReminder(ctx context.Context, how following, r scope.Request) (_ scope.Request, id string, err error) {
	if how == neverFollows {
		return r, "", nil
	}
	id, text, tagged := tag.Cut(r.Text, tag.Via)
	r.Text = text
	var reminder *store.Reminder
	switch {
	case !r.Group.IsPersonal():
	case tagged:
		reminder, err = s.Reminders.Named(ctx, r, id)
	case how == followsPlayer && (r.Source == chat.Typed || r.Source == chat.Messaged):
		reminder, err = s.Reminders.Followed(ctx, r)
	}
	if reminder == nil || reminder.Group == r.Group {
		return r, "", err
	}
	// The name that the player has in that group stays.
	r.Group, r.Name = reminder.Group, ""
	if r.Scope, err = s.Daily.Scope(ctx, r.Group, r.User); err == nil && how != followsTag {
		err = r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.MarkReminderUsed(r.User, r.Sent) })
	}
	return r, reminder.ID, err
}

// keepFollowing makes a reply's controls act on the group of a reminder too.
func (s *Service) keepFollowing(reply chat.Reply, id string) chat.Reply {
	if id == "" {
		return reply
	}
	return editControls(reply, func(command *string) bool {
		if found, err := s.Table.route(chat.SplitCommand(*command)); err == nil && found.follows != neverFollows && !s.Table.needsChannel(found) {
			*command = strings.TrimSpace("/" + found.path + " " + tag.Write(tag.Via, id) + " " + found.text)
		}
		return true
	})
}

// needsChannel reports whether a command starts something that is posted, which it cannot do from a direct message.
func (t *Table) needsChannel(found route) bool {
	mode, _ := t.cutMode(found.text)
	return found.path == "play" && mode != "solo" && !strings.HasPrefix(found.text, tag.Write(tag.Round, ""))
}

func (s *Service) remind(ctx context.Context, r scope.Request) (chat.Reply, error) {
	return s.Reminders.Command(ctx, r)
}
