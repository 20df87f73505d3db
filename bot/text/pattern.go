package text

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// pattern is an entry's text, split at its marks when the catalogue is loaded.
type pattern []piece

// piece is a run of ordinary text, a slot, or a marked stretch.
type piece struct {
	mark byte // '{', '*' or '`', and 0 for ordinary text
	// text is ordinary text, or a slot as it is written. As a span it is ready to be shown.
	text chat.Span
	// name and unit belong to a slot. The unit is an entry's id, or "".
	name, unit string
	inside     pattern
}

// parse reads a text's marks. One that is not closed is ordinary text.
func parse(text string) (parsed pattern) {
	for text != "" {
		before, mark, inside, after := cutMark(text)
		if before != "" {
			parsed = append(parsed, piece{text: chat.Plain(before)})
		}
		if mark == '{' {
			slot := piece{mark: mark, text: chat.Plain("{" + inside + "}"), name: inside}
			if name, unit, counted := strings.Cut(inside, ":"); counted {
				slot.name, slot.unit = name, "unit."+unit
			}
			parsed = append(parsed, slot)
		} else if mark != 0 {
			parsed = append(parsed, piece{mark: mark, inside: parse(inside)})
		}
		text = after
	}
	return parsed
}

// cutMark splits a text round its first marked piece. If there is none, mark is 0.
func cutMark(text string) (before string, mark byte, inside, after string) {
	const opening, closing = "{*`", "}*`"
	start := strings.IndexAny(text, opening)
	if start < 0 {
		return text, 0, "", ""
	}
	mark = text[start]
	inside, after, closed := strings.Cut(text[start+1:], string(closing[strings.IndexByte(opening, mark)]))
	if !closed {
		return text[:start+1], 0, "", text[start+1:]
	}
	return text[:start], mark, inside, after
}

// fill words a pattern of the entry id.
func (p *Printer) fill(id string, pattern pattern, slots []Slot) chat.Text {
	if len(pattern) == 0 {
		return nil
	}
	text := make(chat.Text, len(pattern))
	for i := range pattern {
		text[i] = p.span(id, &pattern[i], slots)
	}
	return text
}

// fillFlat is fill for a place that takes no spans. A pattern with no marks costs no allocation.
func (p *Printer) fillFlat(id string, pattern pattern, slots []Slot) string {
	if len(pattern) == 1 {
		return Flatten(p.span(id, &pattern[0], slots))
	}
	var flat strings.Builder
	for i := range pattern {
		flat.WriteString(Flatten(p.span(id, &pattern[i], slots)))
	}
	return flat.String()
}

func (p *Printer) span(id string, piece *piece, slots []Slot) chat.Span {
	switch piece.mark {
	case '*':
		return chat.Strong(p.fillFlat(id, piece.inside, slots))
	case '`':
		return p.literal(p.fillFlat(id, piece.inside, slots), piece.inside)
	case '{':
		return p.slot(id, piece, slots)
	}
	return piece.text
}

func (p *Printer) literal(text string, written pattern) chat.Span {
	switch {
	case strings.HasPrefix(text, "/"):
		return p.Usage(text)
	case len(written) == 1 && written[0].mark == 0: // no slot has put a user's text in it
		return chat.Code(p.OwnWords(text))
	}
	return chat.Code(text)
}

// Flatten returns the text of the spans that are only text.
func Flatten(span chat.Span) string {
	switch s := span.(type) {
	case chat.Plain:
		return string(s)
	case chat.Strong:
		return string(s)
	case chat.Code:
		return string(s)
	case chat.Usage:
		return string(s)
	case chat.Text:
		var flat strings.Builder
		for _, inner := range s {
			flat.WriteString(Flatten(inner))
		}
		return flat.String()
	}
	return ""
}
