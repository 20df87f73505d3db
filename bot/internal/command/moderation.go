package command

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// checkModeration returns a mistake if the group's admins have closed a command to its sender.
func checkModeration(call Call, sc *scope.Scope) error {
	switch {
	case sc.Sender.Banned && !call.openToBanned && !call.adminOnly:
		return reason.Mistake(reason.Reason{Code: "ban.refused"})
	case call.isSolver && sc.Settings.Moderation.Solvers == store.SolversOff:
		return reason.Mistake(reason.Reason{Code: "solvers.refused"})
	}
	return nil
}

// limitAudience makes a public reply private if the sender may not have it shown here and now.
func (s *Service) limitAudience(call Call, r scope.Request, reply chat.Reply) chat.Reply {
	if call.isSolver && (call.OnPage() || r.Scope.Settings.Moderation.Solvers == store.SolversPrivate) {
		reply.Public = false
	}
	if !reply.Public {
		return reply
	}
	if why := s.Limits.TakeAnswer(r); why != nil {
		return s.view(r).Withheld(reply, *why)
	}
	return reply
}

func (s *Service) setSolvers(ctx context.Context, r scope.Request) (chat.Reply, error) {
	field := func(m *store.Moderation) *store.SolverAudience { return &m.Solvers }
	return setRule(ctx, s, r, "solvers", adminview.SolverAudiences(), field, adminview.Solvers)
}

func (s *Service) setOwn(ctx context.Context, r scope.Request) (chat.Reply, error) {
	field := func(m *store.Moderation) *store.Posters { return &m.OwnPuzzles }
	return setRule(ctx, s, r, "own", adminview.OwnPosters(), field, adminview.OwnPuzzles)
}

// setRule changes a setting whose values go from the loosest to the strictest. In a club it changes that club. Elsewhere it
// changes the group and its clubs, but does not loosen a club that had a value of its own.
func setRule[T ~string](ctx context.Context, s *Service, r scope.Request, name string, values []T,
	field func(*store.Moderation) *T, describe func(*view.View, T) chat.Text,
) (chat.Reply, error) {
	value, err := readChoice(name, r.Text, values)
	if err != nil {
		return chat.Reply{}, err
	}
	var was T
	err = s.changeModeration(ctx, r, r.Group, func(m *store.Moderation) error { was, *field(m) = *field(m), value; return nil })
	reply := s.view(r).Private(describe(s.view(r), value))
	if err != nil || r.Group.IsClub() {
		return s.noteReach(r, reply, nil, "reach.this_club"), err
	}
	clubs, err := r.Scope.Read(ctx).Clubs()
	for _, c := range clubs {
		err = errors.Join(err, s.changeModeration(ctx, r, c.ID, func(m *store.Moderation) error {
			if own := field(m); *own == was || slices.Index(values, *own) < slices.Index(values, value) {
				*own = value
			}
			return nil
		}))
	}
	return s.noteReach(r, reply, clubs, "reach.clubs_too"), err
}

// noteReach says how far a change reaches, if it was made in a club or any of some clubs is running.
func (s *Service) noteReach(r scope.Request, reply chat.Reply, clubs []store.Club, code reason.Code) chat.Reply {
	if r.Group.IsClub() || slices.ContainsFunc(clubs, func(c store.Club) bool { return c.EndedAt.IsZero() }) {
		reply.Blocks = append(reply.Blocks, s.view(r).Note(string(code)))
	}
	return reply
}

// readChoice reads one of a setting's values. Their first is the default, which "on" also means.
func readChoice[T ~string](setting, text string, values []T) (T, error) {
	typed := strings.ToLower(strings.Join(words.Split(text), " "))
	bad := reason.Reason{Code: "setting.bad_value", Typed: text}
	for i, value := range values {
		if typed == string(value) || typed+"s" == string(value) || typed == "on" && i == 0 || value == "off" && (words.SaysOff(text) || typed == "nobody") {
			return value, nil
		}
		bad.Choices = append(bad.Choices, chat.Option{Label: string(value), Action: action.Set.With(setting, string(value))})
	}
	return values[0], reason.Mistake(bad)
}

// changeModeration changes the stored settings of a group or a club, and then the request's if they are the same.
func (s *Service) changeModeration(ctx context.Context, r scope.Request, group chat.ID, change func(*store.Moderation) error) error {
	var state store.GroupState
	err := s.Store.UpdateAsked(ctx, group, r.Scope.Now, func(tx *store.Tx) (err error) {
		if state, err = tx.State(); err == nil {
			err = change(&state.Moderation)
		}
		if err != nil {
			return err
		}
		return tx.SetModeration(state.Moderation)
	})
	if err == nil && group == r.Group {
		r.Scope.Settings.Moderation = state.Moderation
	}
	return err
}
