package calendar

import (
	"strings"
	"time"
)

// DaysOff is the days of the week that have no puzzles of their own, with a bit for each
// [time.Weekday]. The values are stored.
type DaysOff uint8

// The usual weeks.
const (
	EveryDay     DaysOff = 0
	WeekdaysOnly DaysOff = 1<<time.Saturday | 1<<time.Sunday
	WeekendsOnly         = wholeWeek &^ WeekdaysOnly
	wholeWeek    DaysOff = 1<<7 - 1
)

// Has reports whether a day of the week is off.
func (off DaysOff) Has(day time.Weekday) bool { return off&(1<<day) != 0 }

// Played lists the other days, from Monday on.
func (off DaysOff) Played() (days []time.Weekday) {
	for i := range 7 {
		if day := time.Weekday((i + 1) % 7); !off.Has(day) {
			days = append(days, day)
		}
	}
	return days
}

// String writes the days that are played, as [ParseDays] reads them.
func (off DaysOff) String() string {
	switch off {
	case EveryDay:
		return "daily"
	case WeekdaysOnly:
		return "weekdays"
	case WeekendsOnly:
		return "weekends"
	}
	var names []string
	for _, day := range off.Played() {
		names = append(names, strings.ToLower(day.String()[:3]))
	}
	return strings.Join(names, ",")
}

// ParseDays reads the days to play, such as "mon,wed,fri", "tue-thu" or "weekdays".
func ParseDays(text string) (_ DaysOff, ok bool) {
	t := split(text)
	return t.daysOff(), t.played != 0 && t.clock == "" && t.zone == "" && t.stray == ""
}

// readDays returns a bit for each day that a lower-case piece names, or 0.
func readDays(piece string) (named DaysOff) {
	for part := range strings.FieldsFuncSeq(piece, func(r rune) bool { return r == '/' || r == '+' || r == '&' }) {
		days := readDayRange(strings.TrimSuffix(part, "."))
		if days == 0 {
			return 0
		}
		named |= days
	}
	return named
}

func readDayRange(text string) (named DaysOff) {
	switch strings.TrimSuffix(text, "s") {
	case "daily", "everyday", "all":
		return wholeWeek
	case "weekday":
		return wholeWeek &^ WeekdaysOnly
	case "weekend":
		return WeekdaysOnly
	}
	names := strings.Split(strings.ReplaceAll(text, "–", "-"), "-")
	var days []time.Weekday
	for _, name := range names {
		day, known := ReadWeekday(name)
		if !known {
			return 0
		}
		days, named = append(days, day), named|1<<day
	}
	for day := days[0]; len(days) == 2 && day != days[1]; day = (day + 1) % 7 {
		named |= 1 << day
	}
	return named
}

// ReadWeekday reads a day's lower-case name, its plural, or three or more of its first letters.
func ReadWeekday(name string) (_ time.Weekday, known bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if full := strings.ToLower(day.String()); abbreviates(name, full) || abbreviates(strings.TrimSuffix(name, "s"), full) {
			return day, true
		}
	}
	return 0, false
}

func abbreviates(typed, name string) bool { return len(typed) >= 3 && strings.HasPrefix(name, typed) }

// NamesDays reports whether a schedule's text says which days to play.
func NamesDays(text string) bool { return split(text).played != 0 }
