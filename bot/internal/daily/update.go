package daily

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// dayUpdate changes a group's calendar inside a transaction. Its scope was read in that transaction.
type dayUpdate struct {
	*scope.Scope
	tx *store.Tx
}

// notMadeError means that a change needs puzzles that have not been made.
type notMadeError struct{ date calendar.Date }

func (e *notMadeError) Error() string { return fmt.Sprintf("the puzzles of %s are not made", e.date) }

// leagueDayError means that a change needs a date to be in play in a league until a time.
type leagueDayError struct {
	league *scope.Scope
	date   calendar.Date
	until  time.Time
}

func (e *leagueDayError) Error() string {
	return fmt.Sprintf("%s is not in play in %s", e.date, e.league.Group)
}

// update runs change in one transaction. Two things cannot be done inside it: making
// puzzles takes too long, and opening a league's day needs the league's lock. If change
// needs either, it is undone, that step is done outside, and change runs again.
func (s *Service) update(ctx context.Context, sc *scope.Scope, change func(dayUpdate) error) error {
	for {
		err := tryUpdate(ctx, sc, change)
		if closed, ok := errors.AsType[*leagueDayError](err); ok {
			err = s.update(ctx, closed.league, func(u dayUpdate) error { return u.putInPlay(closed.date, closed.until) })
		} else if missing, ok := errors.AsType[*notMadeError](err); ok {
			err = s.MakeDay(ctx, sc, missing.date)
		} else {
			return err
		}
		if err != nil {
			return err
		}
	}
}

func tryUpdate(ctx context.Context, sc *scope.Scope, change func(dayUpdate) error) error {
	var after *scope.Scope
	err := sc.Update(ctx, func(tx *store.Tx) error {
		before, err := sc.Reread(tx.Reader)
		if err != nil {
			return err
		}
		u := dayUpdate{before, tx}
		if err := u.copyLeagueSettings(); err != nil {
			return err
		}
		if err := change(u); err != nil {
			return err
		}
		after, err = sc.Reread(tx.Reader)
		return err
	})
	if err == nil {
		*sc = *after
	}
	return err
}

// wake has the group's task look at what has changed. An admin has just used the
// bot, so it is in the group, even if the event that said so was lost.
func (u dayUpdate) wake() error {
	return errors.Join(u.tx.MarkPresent(u.Now), u.tx.Wake(store.DailyTask, "", u.Now))
}
