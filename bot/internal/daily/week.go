package daily

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// LiveWeek opens the live week's puzzles and returns them. It leaves out a game that is turned off, or that the dictionary is too small for.
func (s *Service) LiveWeek(ctx context.Context, sc *scope.Scope) (open []store.Solo, _ error) {
	for _, name := range s.Games.Names(round.Weekly) {
		if r, err := s.WeekRound(ctx, sc, sc.Live(), name); err == nil {
			open = append(open, r)
		} else if !reason.IsMistake(err) {
			return nil, err
		}
	}
	return open, nil
}

// WeekRound returns a weekly game's puzzle for the week of a date, and makes it if the group has none. Until
// somebody has played it, the live week's puzzle follows a change of the group's language or league.
func (s *Service) WeekRound(ctx context.Context, sc *scope.Scope, date calendar.Date, name string) (store.Solo, error) {
	monday, live := date.Monday(), sc.Live().Monday()
	switch {
	case sc.Settings.IsOff(name):
		return store.Solo{}, round.TurnedOff(name)
	case monday > live:
		return store.Solo{}, reason.Mistake(reason.Reason{Code: "earlier.to_come", Date: string(date), Fix: action.Daily.With(name)})
	case date < sc.Live().Add(-maxMadeBack):
		return store.Solo{}, reason.Mistake(reason.Reason{Code: "earlier.too_old", Fix: action.Daily.With(name)})
	}
	owner := cmp.Or(sc.League, sc)
	wanted := store.Solo{Week: monday, Kind: name, ClosesAt: weekCloses(sc, monday)}
	wanted.ID = fmt.Sprintf("week-%s-%.4x", monday, sha256.Sum256(fmt.Appendln(nil, s.Secret, owner.Group, owner.Language(), name)))
	stored, err := sc.Read(ctx).WeekRounds(monday)
	if err != nil {
		return store.Solo{}, err
	}
	for _, r := range stored {
		if r.Kind == name && (r.ID == wanted.ID || r.Played || monday < live) {
			return r.Solo, nil
		}
	}
	return s.openWeek(ctx, sc, wanted)
}

// openWeek gives a week's round its puzzle and stores it. That closes any earlier week that is still open.
func (s *Service) openWeek(ctx context.Context, sc *scope.Scope, r store.Solo) (store.Solo, error) {
	fill := s.makeWeek
	if sc.League != nil {
		fill = s.copyLeagueWeek
	}
	r, err := fill(ctx, sc, r)
	if err != nil {
		return r, err
	}
	err = sc.Update(ctx, func(tx *store.Tx) (err error) {
		r, err = tx.OpenWeek(r)
		return errors.Join(err, retimeWeeks(tx, sc))
	})
	return r, err
}

// weekCloses returns when a week gives way to the next, which is with the next week's first puzzles.
func weekCloses(sc *scope.Scope, monday calendar.Date) time.Time {
	closes := sc.Calendar.Closes(monday.Add(6))
	if monday < sc.Live().Monday() { // the live week may have been opened early
		return slices.MinFunc([]time.Time{closes, sc.Now}, time.Time.Compare)
	}
	return slices.MaxFunc([]time.Time{closes, sc.ClosesAt()}, time.Time.Compare)
}

func retimeWeeks(tx *store.Tx, sc *scope.Scope) error {
	return tx.RetimeWeeks(sc.Now, func(monday calendar.Date) time.Time { return weekCloses(sc, monday) })
}

// copyLeagueWeek gives a team's round the league's puzzle.
func (s *Service) copyLeagueWeek(ctx context.Context, team *scope.Scope, r store.Solo) (store.Solo, error) {
	shared, err := s.leagueWeek(ctx, team.League, r)
	r.Puzzle, r.Language = shared.Puzzle, shared.Language
	return r, err
}

// leagueWeek returns the league's round with the id of a team's, and makes it if need be. It is open
// until the last team's closing time, so that it is guarded for those that have yet to copy it.
func (s *Service) leagueWeek(ctx context.Context, league *scope.Scope, r store.Solo) (store.Solo, error) {
	db := league.Read(ctx)
	if stored, err := db.Solo(r.ID); err != nil {
		return r, err
	} else if stored != nil {
		return *stored, nil
	}
	lastDate := league.Calendar.Previous(r.Week.Add(7))
	closes, closesErr := league.LastClosing(db, lastDate)
	r, err := s.makeWeek(ctx, league, r)
	if err := errors.Join(closesErr, err); err != nil {
		return r, err
	}
	r.ClosesAt = slices.MaxFunc([]time.Time{closes, r.ClosesAt}, time.Time.Compare)
	err = league.Update(ctx, func(tx *store.Tx) (err error) {
		r, err = tx.OpenWeek(r)
		return err
	})
	return r, err
}

// makeWeek gives a week's round its puzzle.
func (s *Service) makeWeek(ctx context.Context, sc *scope.Scope, r store.Solo) (store.Solo, error) {
	dictionary, wordsErr := wordsToMake(ctx, sc, r.Week)
	others, err := sc.Read(ctx).WeeksAround(r.Week, maxMadeBack, r.Kind)
	if err := cmp.Or(wordsErr, err); err != nil {
		return r, err
	}
	order := rules.DailyOrder{Seed: s.seed(sc.Group), Date: r.Week.Time()}
	for _, other := range others {
		order.Past = append(order.Past, rules.PastPuzzle{Date: other.Week.Time(), Puzzle: other.Puzzle})
	}
	r.Language = dictionary.Code
	r.Puzzle, err = fair.Search(ctx, s.Processors, sc.Group, func(ctx context.Context) (json.RawMessage, error) {
		return s.Games.Named(round.Weekly, r.Kind).Daily(ctx, dictionary.Lexicon, order)
	})
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		err = reason.Mistake(reason.Reason{Code: "week.few_words", Game: r.Kind})
	}
	return r, err
}
