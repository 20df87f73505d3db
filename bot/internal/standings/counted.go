package standings

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxPostsDown is how many posted days in a row can be excused for outages.
const maxPostsDown = 60

// LastCounted returns the last date before another on which a streak had to be kept. Without a schedule every date
// counts. With one, those whose post went out do, or if it has no channel, those that it plays. No day counts
// on which the bot was mostly down.
func LastCounted(db store.Reader, date calendar.Date) (calendar.Date, error) {
	schedule, err := db.Schedule()
	if schedule == nil {
		return lastUp(db.Outages(), calendar.Default(), date), err
	}
	zone, err := calendar.LoadZone(schedule.Zone)
	if err != nil {
		return "", err
	}
	c := calendar.Calendar{Minute: schedule.Minute, Zone: zone, DaysOff: schedule.DaysOff}
	var counted calendar.Date
	if schedule.Channel != "" {
		counted, err = lastPostedAndUp(db, c, date)
	} else if played := lastUp(db.Outages(), c, date); played >= schedule.CountsFrom {
		counted = played
	}
	return min(date.Add(-1), max(schedule.Since.Add(-1), counted)), err
}

func lastUp(outages []store.Outage, c calendar.Calendar, before calendar.Date) calendar.Date {
	date := c.Previous(before)
	for mostlyDown(outages, c, date) {
		date = c.Previous(date)
	}
	return date
}

func lastPostedAndUp(db store.Reader, c calendar.Calendar, before calendar.Date) (calendar.Date, error) {
	posted, err := db.PostedBefore(before, maxPostsDown+1)
	for i, date := range posted {
		if i == maxPostsDown || !mostlyDown(db.Outages(), c, date) {
			return date, nil
		}
	}
	return "", err
}

// mostlyDown reports whether the bot was down for over half of the time that a date's
// puzzles were open. If they stay open over days off, half of their first day is enough.
func mostlyDown(outages []store.Outage, c calendar.Calendar, date calendar.Date) bool {
	opens := c.Opens(date)
	for _, closes := range []time.Time{c.Opens(date.Add(1)), c.Closes(date)} {
		var down int64
		for _, o := range outages {
			down += max(min(o.Ended.UnixMilli(), closes.UnixMilli())-max(o.Began.UnixMilli(), opens.UnixMilli()), 0)
		}
		if down > closes.Sub(opens).Milliseconds()/2 {
			return true
		}
	}
	return false
}
