// Package standings keeps a group's streaks and totals, and ranks its players.
package standings

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Period is a span of dates that ends with the live one, named as a player types it.
type Period string

// The periods.
const (
	Week    Period = "week"
	Month   Period = "month"
	AllTime Period = "all"
)

// Periods lists what may follow /wordbot top.
func Periods() []Period { return []Period{Week, Month, AllTime} }

// ReadPeriod reads text such as "this month". With none, the period is the week.
func ReadPeriod(text string) (Period, error) {
	name := strings.NewReplacer("this", "", "time", "", "ly", "", "-", "", " ", "").Replace(strings.ToLower(strings.TrimFunc(text, unicode.IsPunct)))
	for _, p := range Periods() {
		if Period(name) == p || text == "" {
			return p, nil
		}
	}
	return "", reason.Mistake(reason.Reason{Code: "top.no_such_period", Typed: text, Fix: reason.FixName("/wordbot top ", name, "", Periods())})
}

// Today is where a group stands in its calendar.
type Today struct {
	calendar.Calendar
	Live calendar.Date
	Now  time.Time
}

// Table ranks a group's players over a period, best first.
type Table struct {
	Period  Period
	Dailies []store.Total
	Wins    []store.Wins
}

// Rank returns a period's table, at a cost that does not grow with the group's history.
func Rank(db store.Reader, period Period, today Today) (Table, error) {
	var totals []store.Total
	var wins []store.Wins
	var totalsErr, winsErr error
	switch period {
	case Week:
		totals, totalsErr = db.TotalsBetween(today.Live.Monday(), today.Live)
		wins, winsErr = db.WinsSince(today.midnightOf(today.Live.Monday()))
	case Month:
		totals, totalsErr = db.RunningTotals(store.MonthOf(today.Live), today.Live)
		wins, winsErr = db.WinsSince(today.midnightOf(today.Live.FirstOfMonth()))
	case AllTime:
		totals, totalsErr = db.RunningTotals(store.AllTime, today.Live)
		wins, winsErr = db.AllWins()
	}
	return Table{period, withPoints(totals), wins}, errors.Join(totalsErr, winsErr)
}

// midnightOf returns when a date began, or today did if that date was opened early.
func (t Today) midnightOf(date calendar.Date) time.Time {
	return calendar.Calendar{Zone: t.Zone}.Opens(min(date, t.Today(t.Now)))
}

func withPoints(totals []store.Total) []store.Total {
	return slices.DeleteFunc(totals, func(t store.Total) bool { return t.Points == 0 })
}

// settleAfter is well past the last move that a closed day can take.
const settleAfter = time.Hour

// Settle adds the days that can no longer change to each player's month and running total.
func Settle(tx *store.Tx, now time.Time) error { return tx.AddToTotals(now.Add(-settleAfter)) }

// podiumPlaces is how many stand on a podium, unless ties crowd it.
const podiumPlaces = 3

// Podium returns a date's best players.
func Podium(db store.Reader, date calendar.Date) ([]store.Total, error) {
	totals, err := db.TotalsBetween(date, date)
	totals = withPoints(totals)
	end := min(podiumPlaces, len(totals))
	for end < len(totals) && totals[end].Points == totals[end-1].Points {
		end++
	}
	return totals[:end], err
}
