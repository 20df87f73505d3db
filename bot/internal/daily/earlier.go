package daily

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxMadeBack is how many days back the puzzles of a date that nobody opened are made.
const maxMadeBack = 366

// openEarlier shows a closed day's round, or all of them if the ref names none.
func (s *Service) openEarlier(ctx context.Context, r chat.Request, ref round.Ref) (chat.Reply, error) {
	day, err := s.closedDay(ctx, r.Group, ref.Date())
	if err != nil {
		return chat.Reply{}, err
	}
	if names := day.Names(); ref.Name == "" && len(names) == 1 {
		ref.Name = names[0]
	}
	if ref.Name != "" && day.Puzzle(ref.Name) == nil {
		return chat.Reply{}, round.NotOffered(*day, ref.Name)
	} else if ref.Name != "" {
		return s.openRound(ctx, r, ref)
	}
	own, err := s.positions(ctx, r, *day, round.EarlierRef)
	return s.View(r.Group).EarlierDay(day.Date, own), err
}

// closedDay returns a day before the live one. One that nobody opened is made, and stored as closed.
func (s *Service) closedDay(ctx context.Context, group chat.ID, date calendar.Date) (day *store.Day, err error) {
	day, err = s.Store.Read(ctx, group).Day(date)
	if err != nil || day != nil && !day.ClosesAt.IsZero() && !day.ClosesAt.After(s.Now()) {
		return day, err
	}
	_, err = s.update(ctx, group, func(u dayUpdate) error {
		day, err = u.backfill(date)
		return err
	})
	return day, err
}

func (u dayUpdate) backfill(date calendar.Date) (*store.Day, error) {
	switch {
	case date >= u.live():
		return nil, reason.Mistake(reason.Reason{Code: "earlier.to_come", Date: string(date), Fix: "/daily"})
	case date < u.live().Add(-maxMadeBack):
		return nil, reason.Mistake(reason.Reason{Code: "earlier.too_old", Fix: "/daily yesterday"})
	case !u.calendar.Plays(date):
		return nil, reason.Mistake(reason.Reason{Code: "earlier.day_off", Date: string(date), Fix: "/daily " + string(u.calendar.Previous(date))})
	}
	day, err := u.tx.Day(date)
	if err == nil && day == nil && u.league != nil && date < u.league.live() {
		day, err = u.tx.League(u.team.League).Day(date)
		if day != nil && !day.ClosesAt.IsZero() {
			return day, u.tx.SaveDay(*day)
		}
	}
	if day == nil {
		return nil, cmp.Or[error](err, &notMadeError{date})
	}
	if !day.ClosesAt.IsZero() {
		return day, nil
	}
	// It closed at once, so it is never live and no ranked attempt can begin.
	day.ClosesAt, day.ChosenGame = u.now.Add(-24*time.Hour), u.state.ChosenGame
	return day, u.tx.SaveDay(*day)
}
