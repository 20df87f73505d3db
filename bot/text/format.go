package text

import (
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// number writes n with a mark between the thousands.
func (p *Printer) number(n int64) chat.Plain {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + p.String("format.thousands") + digits[i:]
	}
	return chat.Plain(digits)
}

// Duration writes a duration as "3 minutes" or "1 minute 30 seconds", and never as less than a second.
func (p *Printer) Duration(d time.Duration) chat.Plain {
	total := int(max(d, time.Second).Round(time.Second).Seconds())
	id := "format.minutes_seconds"
	switch {
	case total < 60:
		id = "format.seconds"
	case total%60 == 0:
		id = "format.minutes"
	}
	return chat.Plain(p.String(id, Number("minutes", total/60), Number("seconds", total%60)))
}

// Date writes a date in the form of a message that has the slots weekday,
// short_weekday, day, month and year.
func (p *Printer) Date(id string, date time.Time) string {
	return p.String(id,
		Span("weekday", p.Weekday(date.Weekday())),
		Span("short_weekday", p.nth("format.short_weekdays", int(date.Weekday()))),
		Number("day", date.Day()),
		Span("month", p.nth("format.months", int(date.Month())-1)),
		Plain("year", strconv.Itoa(date.Year())))
}

// DateAndTime writes a time in its own zone, as "2 Jan 15:04 UTC".
func (p *Printer) DateAndTime(t time.Time) string { return p.moment("date.plain", t) }

// WeekdayAndTime is [Printer.DateAndTime] with the day of the week, as "Mon 2 Jan 15:04 UTC".
func (p *Printer) WeekdayAndTime(t time.Time) string { return p.moment("date.with_weekday", t) }

func (p *Printer) moment(id string, t time.Time) string {
	return p.String(id,
		Span("weekday", p.nth("date.weekdays", int(t.Weekday()))),
		Number("day", t.Day()),
		Span("month", p.nth("date.months", int(t.Month())-1)),
		Plain("time", t.Format("15:04 MST")))
}

// Weekday names a day of the week.
func (p *Printer) Weekday(day time.Weekday) chat.Span { return p.nth("format.weekdays", int(day)) }

// WeekdayName is [Printer.Weekday] for a place that takes no spans.
func (p *Printer) WeekdayName(day time.Weekday) string {
	return string(p.nth("format.weekdays", int(day)))
}

func (p *Printer) nth(list string, i int) chat.Plain {
	return chat.Plain(strings.Fields(p.String(list))[i])
}

// And joins items as "a, b and c".
func (p *Printer) And(items []chat.Span) chat.Text { return p.list("format.and", items) }

// Or joins items as "a, b or c".
func (p *Printer) Or(items []chat.Span) chat.Text { return p.list("format.or", items) }

func (p *Printer) list(id string, items []chat.Span) chat.Text {
	if len(items) < 2 {
		return items
	}
	last := len(items) - 1
	return p.Text(id, Span("first", Join(", ", items[:last]...)), Span("last", items[last]))
}

// Join puts a separator between items, leaving out any empty text.
func Join[S chat.Span](separator string, items ...S) (text chat.Text) {
	for _, item := range items {
		if inner, nested := chat.Span(item).(chat.Text); nested && len(inner) == 0 {
			continue
		}
		if len(text) > 0 {
			text = append(text, chat.Plain(separator))
		}
		text = append(text, item)
	}
	return text
}
