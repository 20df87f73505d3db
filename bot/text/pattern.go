package text

import (
	"fmt"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// Slot is a named value for a message.
type Slot struct {
	name   string
	span   chat.Span // nil for a number
	number int64
}

// Span fills a slot with a span.
func Span(name string, span chat.Span) Slot { return Slot{name: name, span: span} }

// Plain fills a slot with ordinary text.
func Plain(name, text string) Slot { return Span(name, chat.Plain(text)) }

// Number fills a slot with a number.
func Number[N int | int64](name string, n N) Slot { return Slot{name: name, number: int64(n)} }

// Count fills the slot that chooses the message's plural form.
func Count[N int | int64](n N) Slot { return Number("count", n) }

func find(slots []Slot, name string) (Slot, bool) {
	for _, s := range slots {
		if s.name == name {
			return s, true
		}
	}
	return Slot{}, false
}

// fill reads a pattern's marks. One that is not closed is ordinary text.
func (p *Printer) fill(pattern string, slots []Slot) (text chat.Text) {
	for pattern != "" {
		before, mark, inside, after := cutMark(pattern)
		if before != "" {
			text = append(text, chat.Plain(before))
		}
		switch mark {
		case '{':
			text = append(text, p.slot(inside, slots))
		case '*':
			text = append(text, chat.Strong(flatten(p.fill(inside, slots))))
		case '`':
			text = append(text, literal(flatten(p.fill(inside, slots))))
		}
		pattern = after
	}
	return text
}

// cutMark splits a pattern round its first marked piece. If there is none, mark is 0.
func cutMark(pattern string) (before string, mark byte, inside, after string) {
	const opening, closing = "{*`", "}*`"
	start := strings.IndexAny(pattern, opening)
	if start < 0 {
		return pattern, 0, "", ""
	}
	mark = pattern[start]
	inside, after, closed := strings.Cut(pattern[start+1:], string(closing[strings.IndexByte(opening, mark)]))
	if !closed {
		return pattern[:start+1], 0, "", pattern[start+1:]
	}
	return pattern[:start], mark, inside, after
}

func (p *Printer) slot(written string, slots []Slot) chat.Span {
	name, unit, counted := strings.Cut(written, ":")
	switch s, found := find(slots, name); {
	case !found:
		return chat.Plain("{" + written + "}")
	case s.span != nil:
		return s.span
	case counted:
		return chat.Plain(p.String("unit."+unit, Count(s.number)))
	default:
		return p.number(s.number)
	}
}

func literal(text string) chat.Span {
	if strings.HasPrefix(text, "/") {
		return chat.Usage(text)
	}
	return chat.Code(text)
}

// flatten returns the text of the spans that are only text.
func flatten(text chat.Text) string {
	var flat strings.Builder
	for _, span := range text {
		switch s := span.(type) {
		case chat.Text:
			flat.WriteString(flatten(s))
		case chat.Plain, chat.Strong, chat.Code, chat.Usage:
			fmt.Fprint(&flat, s)
		}
	}
	return flat.String()
}
