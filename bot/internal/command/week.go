package command

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
)

// openWeek shows a weekly game's puzzle for the week of a date, which the ref has as its ID.
func (s *Service) openWeek(ctx context.Context, r scope.Request, asked round.Ref) (chat.Reply, error) {
	stored, err := s.Daily.WeekRound(ctx, r.Scope, asked.Date(), asked.Name)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.openRound(ctx, r, round.SoloRef(stored))
}

// weekTable answers /wordbot top for a weekly game, whose week is named as in /daily.
func (s *Service) weekTable(ctx context.Context, r scope.Request) (chat.Reply, error) {
	asked, err := s.Table.readDailyRef(r.Text, r.Scope)
	if err != nil || asked.Mode != round.Weekly {
		return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"}))
	}
	if !store.KeepsResults(asked.Date().Monday(), r.Scope.Now) {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "week.not_kept"})
	}
	stored, err := s.Daily.WeekRound(ctx, r.Scope, asked.Date(), asked.Name)
	if err != nil {
		return chat.Reply{}, err
	}
	report, err := s.Rounds.Report(ctx, r.Scope, stored.ID)
	if report == nil {
		return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"}))
	}
	reply := dayview.WeekTable(s.view(r), *report)
	reply.Public = r.Source != chat.Pressed && !r.Scope.Sender.Hidden
	return reply, nil
}

func (t *Table) completeTop(typed string) []string {
	return append(startingWith(standings.Spans()...)(typed), startingWith(t.games.Names(round.Weekly)...)(typed)...)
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
