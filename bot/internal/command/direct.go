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

// followReminder moves a request from a direct message to the group of one of the sender's reminders, if it
// is meant for that group. It returns the request to run, and the reminder's id or "".
func (s *Service) followReminder(ctx context.Context, how following, r scope.Request) (_ scope.Request, id string, err error) {
	if how == neverFollows {
		return r, "", nil
	}
	id, text, tagged := action.ViaTag.Cut(r.Text)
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
	theirs, err := s.Daily.Scope(ctx, reminder.Group, r.User)
	if theirs.Blocked && tagged {
		return r, "", reason.Mistake(s.blocked())
	} else if theirs.Dormant() && tagged {
		return r, "", reason.Mistake(reason.Reason{Code: "club.has_ended"})
	} else if theirs.Dormant() {
		return r, "", nil // the conversation has puzzles of its own
	}
	// The name that the player has in that group stays.
	r.Group, r.Name, r.Scope = reminder.Group, "", theirs
	if err == nil && how != followsTag {
		err = r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.MarkReminderUsed(r.User, r.Sent) })
	}
	return r, reminder.ID, err
}

// keepFollowing makes a reply's controls act on the group of a reminder too.
func (t *Table) keepFollowing(reply chat.Reply, id string) chat.Reply {
	if id == "" {
		return reply
	}
	return editActions(reply, func(a *chat.Action) bool {
		if t.canFollow(*a) {
			*a = a.Tagged(action.ViaTag.Of(id))
		}
		return true
	})
}

// canFollow reports whether an action can be run for a reminder's group. One that starts something
// which is posted cannot, since a direct message is no channel of that group.
func (t *Table) canFollow(a chat.Action) bool {
	found, _, _ := t.route(chat.SplitCommand(a.Command))
	if found.path != "play" {
		return found.follows != neverFollows
	}
	mode, _ := t.cutMode(a.Text)
	opensRound := len(a.Tags) > 0 && a.Tags[0].Name == string(action.RoundTag)
	return a.Command == string(action.Play) && (mode == "solo" || opensRound)
}

func (s *Service) remind(ctx context.Context, r scope.Request) (chat.Reply, error) {
	return s.Reminders.Command(ctx, r)
}
