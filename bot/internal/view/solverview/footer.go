package solverview

import (
	"slices"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// footer gathers what follows a solver's answer, so that the notes come before the
// controls and the buttons share a row.
type footer struct {
	*view.View
	paging  solve.Paging
	notes   []chat.Block
	buttons chat.Buttons
}

func (f *footer) note(id string, slots ...text.Slot) { f.notes = append(f.notes, f.Note(id, slots...)) }

// pages says which page this is, and leads to its neighbours.
func (f *footer) pages(request chat.Action, page, pages int) {
	notes, buttons := f.Pager(page, pages, func(number int) chat.Action { return request.Tagged(action.PageTag.Of(strconv.Itoa(number))) })
	f.notes, f.buttons = append(f.notes, notes...), append(f.buttons, buttons...)
}

// offer leads to another request: as text to type if it is short enough to read, and as a button.
func (f *footer) offer(id string, other chat.Action, slots ...text.Slot) {
	const maxTyped = 80
	button := f.Button(id+".label", other)
	if f.OnPage || len(other.Text) > f.paging.Limit(maxTyped) {
		f.note(id+".pressed", append(slots, text.Plain("label", button.Label))...)
	} else {
		f.note(id+".typed", append(slots, text.Plain("line", other.String()))...)
	}
	f.buttons = append(f.buttons, button)
}

// doubt says which way text with two readings was taken, and offers the other.
func (f *footer) doubt(command action.Command, d *lexicon.Doubt) {
	switch {
	case d == nil:
	case isTooLongToType(d.Text):
		taken, _ := readings(f.View, d)
		f.notes = append(f.notes, chat.Note{chat.Plain(taken)})
	default:
		f.offer("offer.other_reading", command.With(d.Text), readingSlots(f.View, d)...)
	}
}

func (f *footer) after(blocks ...chat.Block) []chat.Block {
	if f.paging.Whole {
		return append(blocks, f.notes...)
	}
	return slices.Concat(blocks, f.notes, view.Row(f.buttons))
}

// paginate splits items into pages that each hold at most a number of them and,
// unless one item is larger, at most a size. There is always a first page.
func paginate[T any](items []T, maxItems, room int, size func(T) int) [][]T {
	var pages [][]T
	start, used := 0, 0
	for i, item := range items {
		needed := size(item)
		if i > start && (i-start == maxItems || used+needed > room) {
			pages = append(pages, items[start:i])
			start, used = i, 0
		}
		used += needed
	}
	return append(pages, items[start:])
}
