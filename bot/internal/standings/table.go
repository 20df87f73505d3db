// Package standings keeps a group's streaks and totals, and ranks its players.
package standings

import (
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Table ranks a group's players over a period, best first.
type Table struct {
	Period Period
	// ResetOn is set if the period was cut short by a reset on that date.
	ResetOn calendar.Date
	Dailies []Place
	Wins    []store.Wins
	// Streaks is set in place of the others in a table of streaks.
	Streaks []store.Player
}

// Rank returns a period's table, at a cost that does not grow with the group's history.
func Rank(db store.Reader, period Period, today Today) (table Table, err error) {
	table.Period = period
	if period.Span == Streaks {
		table.Streaks, err = currentStreaks(db, today.Live)
		return table, err
	}
	state, stateErr := db.State()
	removed, removedErr := removedFrom(db)
	if period.From < state.TablesFrom && state.TablesFrom <= period.To {
		period.From, table.ResetOn = state.TablesFrom, state.TablesFrom
	}
	totals, totalsErr := totalsOf(db, period)
	totals = slices.DeleteFunc(totals, func(t store.Total) bool { return t.Points == 0 || removed(t.User) })
	// The days that are not totalled have yet to be rated.
	fresh, freshErr := db.RankedAttempts(max(period.From, state.TotalledBefore), period.To)
	if period.IsSeason() {
		table.Dailies, err = orderSeason(db, period, totals, rated(fresh))
	} else {
		table.Dailies = order(withOriginality(totals, fresh))
	}
	wins, winsErr := winsOf(db, period, today)
	table.Wins = slices.DeleteFunc(wins, func(w store.Wins) bool { return removed(w.User) })
	return table, errors.Join(err, stateErr, removedErr, totalsErr, freshErr, winsErr)
}

func totalsOf(db store.Reader, p Period) ([]store.Total, error) {
	switch {
	case p.Span == AllTime && p.From == "":
		return db.RunningTotals(store.AllTime, p.From, p.To)
	case p.Span == AllTime:
		return db.RunningTotals(store.SinceReset, p.From, p.To)
	case p.IsSeason() && p.From == p.From.FirstOfMonth():
		return db.RunningTotals(store.MonthOf(p.From), p.From, p.To)
	case p.IsSeason():
		return db.RunningTotals(store.RestOfMonth, p.From, p.To)
	case p.isYear() && p.From == p.From.FirstOfYear():
		return db.RunningTotals(store.YearOf(p.From), p.From, p.To)
	case p.isYear():
		return db.RunningTotals(store.RestOfYear, p.From, p.To)
	}
	return db.TotalsBetween(p.From, p.To)
}

func winsOf(db store.Reader, p Period, today Today) ([]store.Wins, error) {
	if p.Span == AllTime {
		return db.AllWins()
	}
	until := today.midnightOf(p.To.Add(1))
	if p.To == today.Live {
		until = today.Now.Add(time.Millisecond)
	}
	return db.WinsBetween(today.midnightOf(p.From), until)
}

// removedFrom returns a test for the players whom an admin has taken off the tables.
func removedFrom(db store.Reader) (func(chat.ID) bool, error) {
	users, err := db.RemovedPlayers()
	return func(user chat.ID) bool { return slices.Contains(users, user) }, err
}
