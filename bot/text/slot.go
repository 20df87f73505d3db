package text

import "github.com/wordbot/wordbot/bot/chat"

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

func (p *Printer) slot(id string, piece *piece, slots []Slot) chat.Span {
	switch s, found := find(slots, piece.name); {
	case !found:
		p.onGap(p.language + ": nothing fills the slot " + piece.name + " of " + id)
		return piece.text
	case s.span != nil:
		return s.span
	case piece.unit != "":
		return chat.Plain(p.String(piece.unit, Count(s.number)))
	default:
		return p.number(s.number)
	}
}
