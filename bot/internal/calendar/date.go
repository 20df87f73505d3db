// Package calendar says which date's puzzles are live at an instant, and reads
// a schedule as an admin types it.
package calendar

import "time"

// Date is a puzzle's date, written 2006-01-02, so dates compare as strings.
type Date string

// DateOf returns the date that t's own zone shows.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time returns midnight UTC of the date, or the zero time if it is malformed.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Add returns the date that many days later.
func (d Date) Add(days int) Date { return DateOf(d.Time().AddDate(0, 0, days)) }

// Monday returns the first day of the date's week.
func (d Date) Monday() Date { return d.Add(-(int(d.Time().Weekday()) + 6) % 7) }

// FirstOfMonth returns the first day of the date's month.
func (d Date) FirstOfMonth() Date { return d.Add(1 - d.Time().Day()) }

// LastOfMonth returns the last day of the date's month.
func (d Date) LastOfMonth() Date { return DateOf(d.FirstOfMonth().Time().AddDate(0, 1, -1)) }
