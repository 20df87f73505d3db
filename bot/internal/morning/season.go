package morning

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/uptime"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
)

// Settle runs a group's totals task. It also gives the titles in a group that has no posts.
// While the clock is in doubt, it goes only as far as the time that is sure.
func (s *Service) Settle(ctx context.Context, sc *scope.Scope, _ string) (time.Time, error) {
	trust := s.Uptime.Trust(sc.Now)
	if trust.Sure.IsZero() {
		return trust.AskAgain, nil
	}
	err := standings.Settle(ctx, s.Store, sc.Group, trust.Sure)
	if err == nil {
		_, err = s.crown(ctx, sc, trust)
	}
	return trust.AskAgain, err
}

func (s *Service) crown(ctx context.Context, sc *scope.Scope, trust uptime.Trust) (standings.Season, error) {
	dictionary, err := sc.Words(ctx)
	if err != nil {
		return standings.Season{}, err
	}
	today := sc.Today()
	crownAt := func(at time.Time) (standings.Season, error) {
		then := standings.Today{Calendar: sc.Calendar, Live: min(today.Live, sc.Calendar.Current(at)), Now: at}
		return standings.Crown(ctx, s.Store, sc.Group, then, dictionary.Unwanted)
	}
	if !trust.AskAgain.IsZero() {
		return crownAt(trust.Sure)
	}
	// If a month ended during the doubt, the season from before the jump is no longer the last.
	if !trust.Resumed.IsZero() && sc.Calendar.Current(trust.Resumed) < today.Live.FirstOfMonth() {
		if _, err := crownAt(trust.Resumed); err != nil {
			return standings.Season{}, err
		}
	}
	return standings.Crown(ctx, s.Store, sc.Group, today, dictionary.Unwanted)
}

// maxSeasonAge is how many days after its end a season is still announced.
const maxSeasonAge = 62

// announceSeason goes before the first post of a month, however late that is.
func (s *Service) announceSeason(ctx context.Context, sc *scope.Scope, day store.Day) error {
	trust := s.Uptime.Trust(sc.Now)
	if sc.Settings.AnnounceFrom >= store.MonthOf(day.Date) || !trust.AskAgain.IsZero() {
		return nil
	}
	season, err := s.crown(ctx, sc, trust)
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
	if held, err := s.holdSeasonEnd(ctx, sc, season.Month); err != nil {
		return err
	} else if held {
		teams = standings.LeagueTable{}
		if titles = slices.DeleteFunc(titles, namesAWord); len(titles) == 0 {
			return nil
		}
	}
	scene, err := s.scene(ctx, sc)
	if err != nil {
		return err
	}
	reply := tableview.Season(scene, table, titles, teams)
	_, err = s.Outbox.Send(ctx, outbox.Message{Group: sc.Group, Channel: day.PostChannel, Name: "season/" + string(season.Month), DueAt: day.PostDueAt, Reply: reply})
	return err
}

// scene is what a season's post needs to explain the rarest find.
func (s *Service) scene(ctx context.Context, sc *scope.Scope) (view.Scene, error) {
	own, wordsErr := sc.Words(ctx)
	live, liveErr := s.Guard.Live(ctx, sc)
	return view.Scene{View: s.View.For(sc), Words: own, Live: live}, errors.Join(wordsErr, liveErr)
}
