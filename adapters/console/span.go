package console

import (
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/text"
)

func (r renderer) span(s chat.Span) string {
	switch s := s.(type) {
	case chat.Text:
		var text strings.Builder
		for _, part := range s {
			text.WriteString(r.span(part))
		}
		return text.String()
	case chat.Plain:
		return printableLines(string(s))
	case chat.Strong:
		return r.paint(bold, printable(string(s)))
	case chat.Code:
		return r.literal(string(s))
	case chat.Usage:
		return r.literal(r.usage(string(s)))
	case chat.Link:
		if s.Text == "" || s.Text == s.URL {
			return printable(s.URL)
		}
		return printable(s.Text + " (" + s.URL + ")")
	case chat.Mention:
		return r.paint(bold, "@"+printable(nameOf(r.language, chat.ID(s))))
	case chat.Role:
		return r.paint(bold, "@"+printable(chat.ID(s).Native()))
	case chat.Channel:
		return r.paint(bold, "#"+printable(chat.ID(s).Native()))
	case chat.Moment:
		return r.moment(s)
	}
	return ""
}

// nameOf shows the first player as "you" in a language, and any other by the name that they were given.
func nameOf(l *text.Printer, player chat.ID) string {
	if player == FirstPlayer().User {
		return l.String("player.you")
	}
	return displayname.Shown(l.Language(), player.Native())
}

// literal shows where text that is to be taken exactly starts and ends.
func (r renderer) literal(text string) string {
	if !r.colour {
		return "`" + printable(text) + "`"
	}
	return r.paint(typed, printable(text))
}

// usage spells a solver's command as the shell needs it, on the command line.
func (r renderer) usage(line string) string {
	name, text := chat.SplitCommand(line)
	if r.number != nil || name != "ladder" && name != "grid" {
		return line
	}
	if strings.ContainsAny(text, "\"'`$&|;<>()[]*?#\\") {
		text = "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return strings.TrimSpace("wordbot " + name + " " + text)
}

func (r renderer) moment(m chat.Moment) string {
	at := m.At.In(r.now.Location())
	if !m.Relative {
		return r.language.WeekdayAndTime(at)
	}
	// Printed text goes stale, so the time of day comes too.
	clock := text.Plain("time", at.Format(time.TimeOnly))
	left := at.Sub(r.now).Round(time.Second)
	if left == 0 {
		return r.language.String("console.now", clock)
	}
	unit, count := roughly(left.Abs())
	if left > 0 {
		return r.language.String(unit.ahead, text.Count(count), clock)
	}
	return r.language.String(unit.ago, text.Count(count), clock)
}

// timeUnit has the messages for a time that is some of the unit away.
type timeUnit struct {
	length     time.Duration
	ahead, ago string
}

var timeUnits = []timeUnit{
	{24 * time.Hour, "ahead.days", "ago.days"},
	{time.Hour, "ahead.hours", "ago.hours"},
	{time.Minute, "ahead.minutes", "ago.minutes"},
	{time.Second, "ahead.seconds", "ago.seconds"},
}

// roughly uses the largest unit that a duration holds two of, or else seconds.
func roughly(d time.Duration) (unit timeUnit, count int) {
	for _, unit = range timeUnits {
		if d >= 2*unit.length {
			break
		}
	}
	return unit, int(d.Round(unit.length) / unit.length)
}
