package slack

import (
	"reflect"
	"slices"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

// maxAbovePrompt is the most text between a puzzle and its input: about six
// lines of a phone, which leaves room for a board above the keyboard.
const maxAbovePrompt = 240

// positionView shows an answer with an input in place of its first button that
// has a form. If it has none, the state's input stays, if any. An answer that opens its form shows only that.
func (s *session) positionView(state modalState, d draft) slack.ModalViewRequest {
	state.Position = state.Position || d.Dialog
	state.Language = d.Language
	if rest, in, ok := takeForm(d.Blocks); ok {
		if d.OpensForm {
			return s.formView(d.language(), state.From, in)
		}
		d.Blocks, state.Input = rest, in
	}
	if state.Input.Command != "" && len(d.Summary) > 0 && d.crowdsPuzzle() {
		above, below := d.aroundInput()
		blocks := d.only(above)
		return modal(appName, state, s.withInput(append(blocks, d.only(below)...), len(blocks), state))
	}
	title, blocks := appName, d.layOut(nil)
	if form := s.forms(d.language(), state.Input.Command); form.Heading != "" {
		title = form.Title
	}
	return modal(title, state, s.withInput(blocks, closingControls(blocks), state))
}

// takeForm returns the blocks without their first button that has a form, and that button as an input.
func takeForm(blocks []chat.Block) (rest []chat.Block, in input, ok bool) {
	for i, block := range blocks {
		row, _ := block.(chat.Buttons)
		if at := slices.IndexFunc(row, func(b chat.Button) bool { return b.Form }); at >= 0 {
			rest = slices.Clone(blocks)
			rest[i] = slices.Delete(slices.Clone(row), at, at+1)
			return rest, input{Command: row[at].Action.String(), Submit: units.Cut(row[at].Label, maxLabel), filled: row[at].Filled}, true
		}
	}
	return nil, input{}, false
}

func isPuzzle(block chat.Block) bool {
	switch block.(type) {
	case chat.Board, chat.Ladder:
		return true
	}
	return false
}

// crowdsPuzzle reports whether the text after the puzzle would push it out of sight of the input.
func (d draft) crowdsPuzzle() bool {
	size := 0
	for _, block := range d.Blocks[slices.IndexFunc(d.Blocks, isPuzzle)+1:] {
		for _, r := range d.prose(block) {
			size += units.Count(r.text)
		}
	}
	return size > maxAbovePrompt
}

// aroundInput puts the summary in place of the puzzle, right above the input. The
// controls come next, and then what followed the puzzle.
func (d draft) aroundInput() (above, below []chat.Block) {
	puzzle := slices.IndexFunc(d.Blocks, isPuzzle)
	replaced := slices.ContainsFunc(d.Summary, isPuzzle)
	if replaced && d.link != nil && puzzle >= 0 { // the summary's own has no picture
		d.Summary = slices.Clone(d.Summary)
		d.Summary[slices.IndexFunc(d.Summary, isPuzzle)] = d.Blocks[puzzle]
	}
	var controls []chat.Block
	for i, block := range d.Blocks {
		repeated := slices.ContainsFunc(d.Summary, func(b chat.Block) bool { return reflect.DeepEqual(b, block) })
		switch {
		case repeated, i == puzzle && replaced:
		case isControl(block):
			controls = append(controls, block)
		case i <= puzzle || puzzle < 0:
			above = append(above, block)
		default:
			below = append(below, block)
		}
	}
	return append(above, d.Summary...), append(controls, below...)
}

// only renders some blocks as text, and gives nothing if they show nothing.
func (d draft) only(blocks []chat.Block) []slack.Block {
	d.Blocks = blocks
	return d.arrange(nil).blocks
}
