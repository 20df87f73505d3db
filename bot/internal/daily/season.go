package daily

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Settle is the [timer.Work] of a group's totals. It also gives the titles in a group that has no posts.
func (s *Service) Settle(ctx context.Context, task store.Task) (time.Time, error) {
	if err := standings.Settle(ctx, s.Store, task.Group, s.Now()); err != nil {
		return time.Time{}, err
	}
	today, err := s.Today(ctx, task.Group)
	if err == nil {
		_, err = s.crown(ctx, task.Group, today)
	}
	return time.Time{}, err
}

func (s *Service) crown(ctx context.Context, group chat.ID, today standings.Today) (store.Period, error) {
	dictionary, err := s.Words.For(s.Store.Read(ctx, group))
	if err != nil {
		return "", err
	}
	return standings.Crown(ctx, s.Store, group, today, dictionary.Unwanted)
}

// maxSeasonAge is how many days after its end a season is still announced.
const maxSeasonAge = 62

// announceSeason goes before the first post of a month, however late that is.
func (s *Service) announceSeason(ctx context.Context, group chat.ID, g *groupDay, day store.Day) error {
	if g.state.AnnounceFrom >= store.MonthOf(day.Date) {
		return nil
	}
	season, err := s.crown(ctx, group, g.today())
	if err != nil {
		return err
	}
	if season != "" && season >= g.state.AnnounceFrom && season.FirstDay().LastOfMonth().Add(maxSeasonAge) >= day.Date {
		if err := s.postSeason(ctx, group, season, g.today(), day); err != nil {
			return err
		}
	}
	return s.Store.Update(ctx, group, func(tx *store.Tx) error { return tx.AnnounceFrom(store.MonthOf(day.Date)) })
}

func (s *Service) postSeason(ctx context.Context, group chat.ID, season store.Period, today standings.Today, day store.Day) error {
	db, month := s.Store.Read(ctx, group), today.MonthOf(season.FirstDay())
	titles, titlesErr := db.SeasonTitles(season)
	table, tableErr := standings.Rank(db, month, today)
	teams, teamsErr := standings.RankTeams(db, month.From, month.To)
	if err := errors.Join(titlesErr, tableErr, teamsErr); err != nil || len(titles) == 0 {
		return err
	}
	reply := s.View(group).Season(table, titles, teams)
	_, err := s.Outbox.Send(ctx, outbox.Message{Group: group, Channel: day.PostChannel, Name: "season/" + string(season), DueAt: day.PostDueAt, Reply: reply})
	return err
}
