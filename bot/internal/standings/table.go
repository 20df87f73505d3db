// Package standings keeps a group's streaks and totals, and ranks its players.
package standings

import (
	"strings"
	"time"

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
	name := strings.NewReplacer("this", "", "time", "", "ly", "", "-", "", " ", "").Replace(strings.ToLower(text))
	for _, p := range Periods() {
		if Period(name) == p || text == "" {
			return p, nil
		}
	}
	return "", reason.Mistake(reason.Reason{Code: "top.no_such_period", Typed: text})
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

// Rank returns a period's table.
func Rank(db store.Reader, period Period, today Today) (t Table, err error) {
	t.Period = period
	start := calendar.DateOf(time.Unix(0, 0).UTC())
	switch period {
	case Week:
		start = today.Live.Monday()
	case Month:
		start = today.Live.FirstOfMonth()
	}
	if t.Dailies, err = db.Totals(start, today.Live); err != nil {
		return t, err
	}
	midnight := calendar.Calendar{Zone: today.Zone}.Opens(min(start, today.Calendar.Today(today.Now)))
	t.Wins, err = db.WinsSince(midnight)
	return t, err
}

// podiumPlaces is how many stand on a podium, unless ties crowd it.
const podiumPlaces = 3

// Podium returns a date's best players.
func Podium(db store.Reader, date calendar.Date) ([]store.Total, error) {
	totals, err := db.Totals(date, date)
	end := min(podiumPlaces, len(totals))
	for end < len(totals) && totals[end].Points == totals[end-1].Points {
		end++
	}
	return totals[:end], err
}
