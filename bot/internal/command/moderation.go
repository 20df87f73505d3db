package command

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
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
	if call.isSolver && r.Scope.Settings.Moderation.Solvers == store.SolversPrivate {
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
	audience, err := readChoice("solvers", r.Text, adminview.SolverAudiences())
	if err == nil {
		err = changeModeration(ctx, r.Scope, func(m *store.Moderation) error { m.Solvers = audience; return nil })
	}
	return s.view(r).Private(adminview.Solvers(s.view(r), audience)), err
}

func (s *Service) setOwn(ctx context.Context, r scope.Request) (chat.Reply, error) {
	posters, err := readChoice("own", r.Text, adminview.OwnPosters())
	if err == nil {
		err = changeModeration(ctx, r.Scope, func(m *store.Moderation) error { m.OwnPuzzles = posters; return nil })
	}
	return s.view(r).Private(adminview.OwnPuzzles(s.view(r), posters)), err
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

// maxChannels keeps the list short enough for any reply.
const maxChannels = 25

// channelPiece is a mention as either platform writes one, or a word.
var channelPiece = regexp.MustCompile(`<[^<>]*>|[^\s,;<]+`)

// setChannels takes "all", or some channels, which "add" or "remove" may come before.
func (s *Service) setChannels(ctx context.Context, r scope.Request) (chat.Reply, error) {
	var verb string
	var named []chat.ID
	for i, piece := range channelPiece.FindAllString(r.Text, -1) {
		switch word := strings.ToLower(strings.TrimRight(piece, ".!")); {
		case i == 0 && (word == "all" || word == "add" || word == "remove"):
			verb = word
		case word == "here":
			named = append(named, cmp.Or(r.Parent, r.Channel))
		case word != "and" && word != "":
			channel := r.Rights.FindChannel(ctx, strings.TrimRight(piece, ".!"))
			if named = append(named, channel); channel == "" {
				return chat.Reply{}, reason.Mistake(reason.Reason{Code: "channels.unknown", Typed: piece})
			}
		}
	}
	if (verb == "all") != (len(named) == 0) {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "channels.unknown", Typed: r.Text})
	}
	err := changeModeration(ctx, r.Scope, func(m *store.Moderation) (err error) {
		m.Channels, err = editChannels(m.Channels, verb, named)
		return err
	})
	return s.view(r).Private(adminview.Channels(s.view(r), r.Scope.Settings.Moderation.Channels)), err
}

func editChannels(listed []chat.ID, verb string, named []chat.ID) ([]chat.ID, error) {
	switch verb {
	case "add":
		named = slices.Concat(listed, named)
	case "remove":
		// An empty list would open every channel, which is the opposite of what was asked.
		if named = slices.DeleteFunc(listed, func(c chat.ID) bool { return slices.Contains(named, c) }); len(named) == 0 {
			return nil, reason.Mistake(reason.Reason{Code: "channels.none_left"})
		}
	}
	slices.Sort(named)
	if named = slices.Compact(named); len(named) > maxChannels {
		return nil, reason.Mistake(reason.Reason{Code: "channels.too_many", Limit: maxChannels})
	}
	return named, nil
}

// changeModeration changes the stored settings, and then the scope's.
func changeModeration(ctx context.Context, sc *scope.Scope, change func(*store.Moderation) error) error {
	var state store.GroupState
	err := sc.Update(ctx, func(tx *store.Tx) (err error) {
		if state, err = tx.State(); err == nil {
			err = change(&state.Moderation)
		}
		if err != nil {
			return err
		}
		return tx.SetModeration(state.Moderation)
	})
	if err == nil {
		sc.Settings.Moderation = state.Moderation
	}
	return err
}
