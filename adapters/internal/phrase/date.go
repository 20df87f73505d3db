package phrase

import (
	"strings"
	"time"
)

// DateAndTime writes a time in its own zone, as "2 Jan 15:04 UTC".
func (l Language) DateAndTime(t time.Time) string { return l.String("date.plain", l.dateSlots(t)...) }

// WeekdayAndTime is [Language.DateAndTime] with the day of the week, as "Mon 2 Jan 15:04 UTC".
func (l Language) WeekdayAndTime(t time.Time) string {
	return l.String("date.with_weekday", l.dateSlots(t)...)
}

func (l Language) dateSlots(t time.Time) []Slot {
	return []Slot{
		Plain("weekday", strings.Fields(l.String("date.weekdays"))[t.Weekday()]),
		Number("day", t.Day()),
		Plain("month", strings.Fields(l.String("date.months"))[t.Month()-1]),
		Plain("time", t.Format("15:04 MST")),
	}
}
