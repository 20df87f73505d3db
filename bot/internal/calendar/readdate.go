package calendar

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var ordinalPattern = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)

// ReadDate reads lower-case text such as "yesterday", "monday", "24 december" or "2026-12-24"
// while a date is live. Without a year, it is the last such day up to the live one.
func (c Calendar) ReadDate(text string, live Date) (_ Date, known bool) {
	text = strings.TrimPrefix(ordinalPattern.ReplaceAllString(text, "$1"), "on ")
	switch text {
	case "today":
		return live, true
	case "yesterday":
		return c.Previous(live), true
	case "day before yesterday":
		return c.Previous(c.Previous(live)), true
	case "tomorrow":
		return c.Next(live), true
	}
	if name, last := strings.CutPrefix(text, "last "); last {
		text, live = name, live.Add(-1)
	}
	if day, known := ReadWeekday(text); known {
		return live.Add(-int(live.Time().Weekday()+7-day) % 7), true
	}
	text = strings.Replace(text, " of ", " ", 1)
	if date, known := readIn(text, "2006-1-2", "2006/1/2", "2.1.2006", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006"); known {
		return date, true
	}
	return readLatest(text, live, "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006")
}

// ReadMonth reads text such as "december", "dec 2026" or "2026-12", and returns the month's first day.
func ReadMonth(text string, live Date) (_ Date, known bool) {
	if text == "sept" {
		text = "sep"
	}
	if date, known := readIn(text, "January 2006", "Jan 2006", "2006-1"); known {
		return date, true
	}
	return readLatest(text, live, "January 2006", "Jan 2006")
}

// readLatest adds to text the latest year that keeps it from being after live.
func readLatest(text string, live Date, layouts ...string) (_ Date, known bool) {
	for _, year := range []int{live.Time().Year(), live.Time().Year() - 1} {
		if date, known := readIn(text+" "+strconv.Itoa(year), layouts...); known && date <= live {
			return date, true
		}
	}
	return "", false
}

func readIn(text string, layouts ...string) (_ Date, known bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil {
			return DateOf(t), true
		}
	}
	return "", false
}
