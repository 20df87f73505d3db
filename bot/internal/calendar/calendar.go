// Package calendar says which date's puzzles are live at an instant, and reads
// a schedule as an admin types it.
package calendar

import (
	"fmt"
	"time"
)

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

// Calendar is when a group's day turns.
type Calendar struct {
	Minute  int // of the local day, from 0
	Zone    *time.Location
	DaysOff DaysOff
}

// Default is the calendar of a group with no schedule.
func Default() Calendar { return Calendar{Zone: time.UTC} }

// Clock writes the time of day as 09:00.
func (c Calendar) Clock() string { return fmt.Sprintf("%02d:%02d", c.Minute/60, c.Minute%60) }

// String writes the calendar as [Parse] reads it.
func (c Calendar) String() string {
	text := c.Clock() + " " + c.Zone.String()
	if c.DaysOff != EveryDay {
		text += " " + c.DaysOff.String()
	}
	return text
}

// Plays reports whether a date has puzzles.
func (c Calendar) Plays(d Date) bool { return !c.DaysOff.Has(d.Time().Weekday()) }

// Previous returns the last date before d that has puzzles.
func (c Calendar) Previous(d Date) Date {
	for d = d.Add(-1); !c.Plays(d); {
		d = d.Add(-1)
	}
	return d
}

// Next returns the first date after d that has puzzles.
func (c Calendar) Next(d Date) Date {
	for d = d.Add(1); !c.Plays(d); {
		d = d.Add(1)
	}
	return d
}

// Today returns the date on the group's wall clock.
func (c Calendar) Today(now time.Time) Date { return DateOf(now.In(c.Zone)) }

// Current returns the latest date with puzzles whose opening time has come.
func (c Calendar) Current(now time.Time) Date {
	d := c.Today(now)
	for !c.Plays(d) || c.Opens(d).After(now) {
		d = d.Add(-1)
	}
	return d
}

// Opens returns when a date's puzzles open. A time that the clocks repeat means
// the first; one that they skip moves on by the length of the skip.
func (c Calendar) Opens(d Date) time.Time {
	// time.Date promises neither, so try the offsets from either side of the day.
	wall := d.Time().Add(time.Duration(c.Minute) * time.Minute)
	before, after := c.offset(wall.AddDate(0, 0, -1)), c.offset(wall.AddDate(0, 0, 1))
	if c.offset(wall.Add(-before)) != before && c.offset(wall.Add(-after)) == after {
		return wall.Add(-after)
	}
	return wall.Add(-before)
}

// NextOpening returns the first opening time after a moment.
func (c Calendar) NextOpening(after time.Time) time.Time { return c.Closes(c.Current(after)) }

// Closes returns when a date's puzzles give way to the next.
func (c Calendar) Closes(d Date) time.Time { return c.Opens(c.Next(d)) }

func (c Calendar) offset(t time.Time) time.Duration {
	_, seconds := t.In(c.Zone).Zone()
	return time.Duration(seconds) * time.Second
}
