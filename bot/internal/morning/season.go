package morning

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
)

// Settle runs a group's totals task. It also gives the titles in a group that has no posts.
func (s *Service) Settle(ctx context.Context, sc *scope.Scope, _ string) (time.Time, error) {
	err := standings.Settle(ctx, s.Store, sc.Group, s.Now())
	if err == nil {
		_, err = s.crown(ctx, sc)
	}
	return time.Time{}, err
}

func (s *Service) crown(ctx context.Context, sc *scope.Scope) (standings.Season, error) {
	dictionary, err := sc.Words(ctx)
	if err != nil {
		return standings.Season{}, err
	}
	return standings.Crown(ctx, s.Store, sc.Group, sc.Today(), dictionary.Unwanted)
}

// maxSeasonAge is how many days after its end a season is still announced.
const maxSeasonAge = 62

// announceSeason goes before the first post of a month, however late that is.
func (s *Service) announceSeason(ctx context.Context, sc *scope.Scope, day store.Day) error {
	if sc.Settings.AnnounceFrom >= store.MonthOf(day.Date) {
		return nil
	}
	season, err := s.crown(ctx, sc)
	if err != nil {
		return err
	}
	if month := season.Month; month != "" && month >= sc.Settings.AnnounceFrom && month.FirstDay().LastOfMonth().Add(maxSeasonAge) >= day.Date {
		if err := s.postSeason(ctx, sc, season, day); err != nil {
			return err
		}
	}
	return sc.Update(ctx, func(tx *store.Tx) error { return tx.AnnounceFrom(store.MonthOf(day.Date)) })
}

func (s *Service) postSeason(ctx context.Context, sc *scope.Scope, season standings.Season, day store.Day) error {
	today := sc.Today()
	db, month := sc.Read(ctx), today.MonthOf(season.Month.FirstDay())
	titles, titlesErr := db.SeasonTitles(season.Month)
	table, tableErr := season.Table(db, today)
	teams, teamsErr := standings.RankTeams(db, month.From, month.To)
	if err := errors.Join(titlesErr, tableErr, teamsErr); err != nil || len(titles) == 0 {
		return err
	}
	reply := tableview.Season(s.View.For(sc), table, titles, teams)
	_, err := s.Outbox.Send(ctx, outbox.Message{Group: sc.Group, Channel: day.PostChannel, Name: "season/" + string(season.Month), DueAt: day.PostDueAt, Reply: reply})
	return err
}
