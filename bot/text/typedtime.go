package text

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	ordinalPattern = regexp.MustCompile(`((?:^|\s)\d\d?)\.?(?:er\b|ste\b|de\b|e\b|[º°])`)
	// dayFirstPattern is a date in figures, whose day comes first in every language but English.
	dayFirstPattern  = regexp.MustCompile(`(^|\s)(\d{1,2})[./-](0?[1-9]|1[0-2])(?:[./-](\d{4})|\.)?(\s|$)`)
	lastAfterPattern = regexp.MustCompile(`\b(\w+day|week|month|year) last\b`)
)

// date puts a date or a period into English, such as "3. März" or "lunes pasado".
func (g glossary) date(text string, kinds ...string) string {
	text = ordinalPattern.ReplaceAllString(g.swap(text, kinds...), "$1")
	if parts := dayFirstPattern.FindStringSubmatch(text); parts != nil {
		month, _ := strconv.Atoi(parts[3]) // the pattern has only digits there
		text = strings.Replace(text, parts[0], " "+parts[2]+" "+time.Month(month).String()+" "+parts[4]+" ", 1)
	}
	return lastAfterPattern.ReplaceAllString(strings.Join(strings.Fields(text), " "), "last $1")
}

var (
	// hourPattern is a time with a word in it, such as "9 Uhr 30". A number from 1 to 12 after a space is left, as a night's rounds.
	hourPattern    = regexp.MustCompile(`\b(\d{1,2})([:.]\d\d)? ?(\pL+)(\d\d\b| (?:0\d|1[3-9]|[2-5]\d)\b)?`)
	dayListPattern = regexp.MustCompile(`[^-–/+&]+`)
	// In some languages the word for "to" also means "at".
	toTimePattern   = regexp.MustCompile(`\bto (\d|noon|midnight)`)
	halfPastPattern = regexp.MustCompile(`(?::00)? :30`)
	needlessPattern = regexp.MustCompile(`\b((?:1[3-9]|2\d)(?::\d\d)?) pm\b`)
)

// schedule puts a time, days of the week and a game night's options into English.
func (g glossary) schedule(text string) string {
	text = hourPattern.ReplaceAllStringFunc(text, g.hour)
	text = g.swap(text, "time", "week", "day", "clock", "and", "night", "difficulty", "off", "stop")
	text = strings.Join(strings.Fields(fieldPattern.ReplaceAllStringFunc(text, g.dayList)), " ")
	text = halfPastPattern.ReplaceAllString(text, ":30")
	return needlessPattern.ReplaceAllString(toTimePattern.ReplaceAllString(text, "$1"), "$1")
}

func (g glossary) hour(match string) string {
	parts := hourPattern.FindStringSubmatch(match)
	hour, minutes, word, minutesAfter := parts[1], parts[2], parts[3], strings.TrimSpace(parts[4])
	_, isClock := g.find(word, "clock")
	_, isAnd := g.find(word, "and")
	switch {
	case minutes == "" && minutesAfter != "" && (isClock || isAnd):
		return hour + ":" + minutesAfter
	case minutes == "" && isClock:
		return hour + ":00 "
	case isClock:
		return hour + minutes + " " + minutesAfter
	}
	return match
}

// dayList translates a field such as "mo-fr", if it is nothing but days.
func (g glossary) dayList(field string) string {
	onlyDays := true
	days := dayListPattern.ReplaceAllStringFunc(field, func(name string) string {
		day, found := g.find(name, "day")
		onlyDays = onlyDays && found
		return day
	})
	if !onlyDays {
		return field
	}
	return days
}
