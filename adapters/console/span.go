package console

import (
	"fmt"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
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
		return r.paint(bold, "@"+printable(chat.ID(s).Native()))
	case chat.Role:
		return r.paint(bold, "@"+printable(chat.ID(s).Native()))
	case chat.Channel:
		return r.paint(bold, "#"+printable(chat.ID(s).Native()))
	case chat.Moment:
		return r.moment(s)
	}
	return ""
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
		return at.Format("Mon 2 Jan 15:04 MST")
	}
	// Printed text goes stale, so the time of day comes too.
	clock := at.Format(time.TimeOnly)
	switch left := at.Sub(r.now).Round(time.Second); {
	case left > 0:
		return fmt.Sprintf("in %s (%s)", roughly(left), clock)
	case left < 0:
		return fmt.Sprintf("%s ago (%s)", roughly(left.Abs()), clock)
	}
	return fmt.Sprintf("now (%s)", clock)
}

// roughly uses the largest unit that a duration holds two of.
func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d >= 2*day:
		return fmt.Sprintf("%d days", d.Round(day)/day)
	case d >= 2*time.Hour:
		return fmt.Sprintf("%.0f hours", d.Round(time.Hour).Hours())
	case d >= 2*time.Minute:
		return fmt.Sprintf("%.0f minutes", d.Round(time.Minute).Minutes())
	case d >= 2*time.Second:
		return fmt.Sprintf("%.0f seconds", d.Seconds())
	}
	return "1 second"
}
