package solve

import (
	"math"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// view says which part of an answer to show, and where.
type view struct {
	page    int // from 0; one past the end shows the last
	letters int // if set, the page on which words of this length start

	private bool
	turned  bool // a page was turned to get here
	whole   bool // the command line, which has neither pages nor buttons
}

// cutView takes the tag of a page button off the front of a command's text.
func cutView(text string) (view, string) {
	number := func(value string) int {
		n, _ := strconv.Atoi(value) // a tag typed by hand may hold anything
		return max(n, 1)
	}
	if value, rest, found := say.CutTag(text, "page"); found {
		return view{page: number(value) - 1, private: true, turned: true}, rest
	}
	if value, rest, found := say.CutTag(text, "letters"); found {
		return view{letters: number(value), private: true, turned: true}, rest
	}
	return view{}, text
}

// limit returns a limit that holds only where answers come in pages.
func (v view) limit(n int) int {
	if v.whole {
		return math.MaxInt
	}
	return n
}

// line is a command, such as "ladder", with its text.
type line struct{ command, text string }

func (l line) String() string { return "/" + l.command + " " + l.text }

func (l line) tagged(name string, value int) string {
	return line{l.command, say.Tag(name, strconv.Itoa(value)) + " " + l.text}.String()
}

// footer gathers what follows an answer, so that the notes come before the
// controls and the buttons share a row.
type footer struct {
	view    view
	notes   []chat.Block
	buttons chat.Buttons
}

func (f *footer) note(pattern string, spans ...chat.Span) {
	f.notes = append(f.notes, say.Note(pattern, spans...))
}

// pages says which page this is, and leads to its neighbours.
func (f *footer) pages(request line, page, pages int) {
	if pages > 1 {
		f.note(pageNote, say.Number(page+1), say.Number(pages))
	}
	if page > 0 {
		f.buttons = append(f.buttons, chat.Button{Label: previousLabel, Command: request.tagged("page", page)})
	}
	if page+1 < pages {
		f.buttons = append(f.buttons, chat.Button{Label: nextLabel, Command: request.tagged("page", page+2), Primary: true})
	}
}

// offer leads to another request: as text to type if it is short
// enough to read, and as a button.
func (f *footer) offer(o offer, other line, spans ...chat.Span) {
	const longest = 80
	if len(other.text) > f.view.limit(longest) {
		f.note(o.pressed, append(spans, chat.Strong(o.label))...)
	} else {
		f.note(o.typed, append(spans, chat.Usage(other.String()))...)
	}
	f.buttons = append(f.buttons, chat.Button{Label: o.label, Command: other.String()})
}

// doubt says which way text with two readings was taken, and offers the other.
func (f *footer) doubt(command string, d *lexicon.Doubt) {
	switch {
	case d == nil:
	case isTooLongToType(d.Text):
		f.note("{}", chat.Plain(d.Taken))
	default:
		f.offer(doubtOffer, line{command, d.Text}, chat.Plain(d.Taken), chat.Plain(d.Other))
	}
}

func (f *footer) blocks() []chat.Block {
	if len(f.buttons) == 0 || f.view.whole {
		return f.notes
	}
	return append(f.notes, f.buttons)
}

// paginate splits items into pages that each hold at most a number of them and,
// unless one item is larger, at most a size. There is always a first page.
func paginate[T any](items []T, most, room int, size func(T) int) [][]T {
	var pages [][]T
	start, used := 0, 0
	for i, item := range items {
		needed := size(item)
		if i > start && (i-start == most || used+needed > room) {
			pages = append(pages, items[start:i])
			start, used = i, 0
		}
		used += needed
	}
	return append(pages, items[start:])
}
