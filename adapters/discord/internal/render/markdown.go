package render

import (
	"fmt"
	"net/url"
	"strings"
	"unicode/utf16"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	ellipsis = "…"
	// gap is a zero-width space. It keeps apart what Discord would read together.
	gap = "\u200b"
)

// writer builds Discord's markdown within a budget. Where that runs out it
// closes any open markup, writes an ellipsis and ignores the rest.
type writer struct {
	out  strings.Builder
	room int
	cut  bool
	// linePrefix follows each line break, for styles that last only a line.
	linePrefix string
	// midLine is set once a line holds more than spaces and digits. Until then,
	// a mark can start a heading, a quote or a list.
	midLine bool
}

func newWriter(room int) *writer { return &writer{room: room - units.Count(ellipsis)} }

func (w *writer) String() string {
	if w.cut {
		return w.out.String() + ellipsis
	}
	return strings.TrimRight(w.out.String(), " \n")
}

// take claims room for n units, or cuts the text here.
func (w *writer) take(n int) bool {
	w.cut = w.cut || n > w.room
	if !w.cut {
		w.room -= n
	}
	return !w.cut
}

// markup writes all of s or none of it.
func (w *writer) markup(s string) {
	if w.take(units.Count(s)) {
		w.out.WriteString(s)
		w.midLine = true
	}
}

func (w *writer) char(r rune) {
	if w.take(utf16.RuneLen(r)) {
		w.out.WriteRune(r)
	}
}

func (w *writer) newLine() {
	w.markup("\n" + w.linePrefix)
	w.midLine = false
}

// enclose writes body between two marks, or nothing if little of it would show.
func (w *writer) enclose(opening, closing string, body func()) {
	const leastBody = 2
	if strings.HasSuffix(w.out.String(), opening[:1]) {
		opening = gap + opening
	}
	if !w.take(units.Count(opening) + units.Count(closing) + leastBody) {
		return
	}
	w.room += leastBody
	w.out.WriteString(opening) // a heading or a quote can start even inside it
	body()
	w.out.WriteString(closing)
	w.midLine = true
}

// verbatim writes inside code marks, where no backslash works. A gap after each
// backtick keeps it from closing them.
func (w *writer) verbatim(s string, lineBreak rune) {
	for _, r := range s {
		switch {
		case w.cut:
			return
		case r == '`':
			w.markup("`" + gap)
		case r == '\n':
			w.char(lineBreak)
		case isControl(r):
			w.char(' ')
		default:
			w.char(r)
		}
	}
}

func (w *writer) strong(s string) {
	if strings.TrimSpace(s) == "" {
		w.text(s)
		return
	}
	w.enclose("**", "**", func() { w.isolated(s) })
}

func (w *writer) code(s string) {
	s = withoutUnseen(s)
	switch {
	case strings.Contains(s, "`"):
		w.enclose("`` ", " ``", func() { w.verbatim(s, ' ') })
	case s != "":
		w.enclose("`", "`", func() { w.verbatim(s, ' ') })
	}
}

func (w *writer) codeBlock(s string) {
	if s = strings.TrimRight(s, "\n"); s != "" {
		w.enclose("```\n", "\n```", func() { w.verbatim(s, '\n') })
	}
}

// link leads to a web page. Angle brackets keep Discord from adding a preview.
func (w *writer) link(address string, label func()) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" {
		label()
		return
	}
	var target strings.Builder
	for _, b := range []byte(u.String()) {
		if strings.IndexByte(" ()<>`\\@", b) >= 0 {
			fmt.Fprintf(&target, "%%%02X", b)
		} else {
			target.WriteByte(b)
		}
	}
	w.enclose("[", "](<"+target.String()+">)", label)
}

func (w *writer) spans(spans []chat.Span) {
	for _, span := range spans {
		switch s := span.(type) {
		case chat.Plain:
			w.isolated(string(s))
		case chat.Strong:
			w.strong(string(s))
		case chat.Code:
			w.code(string(s))
		case chat.Usage:
			w.code(string(s))
		case chat.Link:
			w.link(s.URL, func() { w.text(s.Text) })
		case chat.Mention:
			w.mention("@", chat.ID(s).Native())
		case chat.Role:
			w.mention("@&", chat.ID(s).Native())
		case chat.Channel:
			w.mention("#", chat.ID(s).Native())
		case chat.Moment:
			style := 'f'
			if s.Relative {
				style = 'R'
			}
			w.markup(fmt.Sprintf("<t:%d:%c>", s.At.Unix(), style))
		case chat.Text:
			w.spans(s)
		}
	}
}

// mention has Discord show the name of a user (@), a role (@&) or a channel (#).
func (w *writer) mention(sign, id string) {
	if id == "" || strings.Trim(id, "0123456789") != "" {
		w.text(id)
		return
	}
	w.markup("<" + sign + id + ">")
}
