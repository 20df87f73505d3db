package command

import (
	"context"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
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
	reply.Blocks = append(reply.Blocks, view.Fix(offer)...)
	return reply, err
}

// commandMeant returns the command that a message names, such as "hint", if it fits no puzzle. Otherwise it returns the zero action.
func (s *Service) commandMeant(ctx context.Context, r scope.Request) chat.Action {
	named := find(find(s.Table.entries, "wordbot").subcommands, strings.ToLower(strings.Join(words.Split(r.Text), "")))
	if named == nil {
		return chat.Action{}
	}
	sender := s.Rounds.For(r)
	refs, _ := sender.Find(ctx, rules.Guess) // the guess itself reports any error
	for _, ref := range refs {
		if fits, _ := sender.Fits(ctx, ref); fits {
			return chat.Action{}
		}
	}
	return action.Command(named.path).With()
}

// following says when a command in a direct message acts on the group of a reminder.
type following int

const (
	neverFollows  following = iota
	followsTag              // if its button names the reminder
	opensByTag              // the same, and the player's moves then go there too
	followsPlayer           // also with no tag, if the player was last playing there
)

// followReminder moves a request from a player's own group to the server of one of their reminders, if it is meant for
// that server. If the player has a choice, opening a reminder's puzzle makes its group their choice.
func (s *Service) followReminder(ctx context.Context, call Call, h *heading, r *scope.Request) (err error) {
	if call.follows == neverFollows {
		return nil
	}
	id, text, tagged := action.ViaTag.Cut(r.Text)
	r.Text = text
	var reminder *store.Reminder
	switch {
	case !r.Group.IsPersonal():
	case tagged:
		reminder, err = s.Reminders.Named(ctx, *r, id)
	case call.follows == followsPlayer && (r.Source == chat.Typed || r.Source == chat.Messaged):
		reminder, err = s.Reminders.Followed(ctx, *r)
	}
	if reminder != nil && reminder.Group != r.Group {
		theirs, readErr := s.Daily.Scope(ctx, reminder.Group, r.User)
		if theirs.Blocked && tagged {
			return reason.Mistake(s.blocked())
		} else if theirs.Blocked {
			return nil // the conversation has puzzles of its own
		}
		enter(r, theirs)
		h.tag, err = action.ViaTag.Of(reminder.ID), readErr
		if err == nil && call.follows != followsTag {
			err = r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.MarkReminderUsed(r.User, r.Sent) })
		}
	}
	if err != nil || !tagged || h.own == "" || action.Command(call.Path) != action.Daily {
		return err
	}
	if chosen, err := s.Store.Read(ctx, h.own).HasChosen(r.User); !chosen {
		return err
	}
	return r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.Choose(r.User) })
}

func (s *Service) remind(ctx context.Context, r scope.Request) (chat.Reply, error) {
	return s.Reminders.Command(ctx, r)
}
