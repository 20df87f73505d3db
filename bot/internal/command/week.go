package command

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// openWeek shows a weekly game's puzzle for the week of a date, which the ref has as its ID.
func (s *Service) openWeek(ctx context.Context, r scope.Request, asked round.Ref) (chat.Reply, error) {
	stored, err := s.Daily.WeekRound(ctx, r.Scope, asked.Date(), asked.Name)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.openRound(ctx, r, round.SoloRef(stored))
}

// weekSettings has a setting for each weekly game, which turns it on or off.
func (t *Table) weekSettings() (settings []entry) {
	for _, name := range t.games.Names(round.Weekly) {
		run := func(s *Service, ctx context.Context, r scope.Request) (chat.Reply, error) {
			return s.switchGame(ctx, r, name)
		}
		settings = append(settings, entry{name: name, argument: optional("value", "on", "off"), run: run})
	}
	return settings
}

func (s *Service) switchGame(ctx context.Context, r scope.Request, name string) (chat.Reply, error) {
	value, err := readChoice(name, r.Text, []string{"on", "off"})
	if err != nil {
		return chat.Reply{}, err
	}
	off := slices.DeleteFunc(slices.Clone(r.Scope.Settings.GamesOff), func(other string) bool { return other == name })
	if value == "off" {
		off = append(off, name)
	}
	r.Scope.Settings.GamesOff = off // for the settings that a control leads back to
	return s.view(r).Private(adminview.WeeklyGame(s.view(r), name, off)), r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.SetGamesOff(off) })
}
