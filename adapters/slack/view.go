package slack

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	appName     = "Wordbot"
	inputAction = "text"
	maxInput    = 3000
	remarkBlock = "remark-" // starts the ids of blocks that the next turn drops
)

// modalState rides in a view's private_metadata.
type modalState struct {
	From  origin `json:"from"`
	Input input  `json:"input,omitzero"`
	// Position is set if the modal shows a game, and so stays open after a public move.
	Position bool `json:"position,omitempty"`
	// Language is that of the latest reply, since a group can change its own.
	Language string `json:"language,omitempty"`
}

func (m modalState) printer() *text.Printer { return text.In(m.Language) }

func (m modalState) encode() string {
	metadata, _ := json.Marshal(m) // only strings and flags
	return string(metadata)
}

// input is a modal's text field, which stands for a button with a form.
type input struct {
	Command string `json:"command"`
	Submit  string `json:"submit"` // the button's label
	// filled is what the field starts with. The metadata has no room for it.
	filled string
}

// formView is a modal with nothing but an input.
func (s *session) formView(l *text.Printer, from origin, in input) slack.ModalViewRequest {
	state := modalState{From: from, Input: in, Language: l.Language()}
	return modal(s.forms(l, in.Command).Title, state, s.inputBlocks(state))
}

// withInput inserts a remark and the input, if there is one, at an index.
func (s *session) withInput(blocks []slack.Block, at int, state modalState, remark ...slack.Block) []slack.Block {
	if state.Input.Command != "" {
		remark = append(remark, s.inputBlocks(state)...)
	}
	return slices.Insert(blocks, at, remark...)
}

// closingControls returns the index at which the last rows of controls begin.
func closingControls(blocks []slack.Block) int {
	at := len(blocks)
	for i, block := range slices.Backward(blocks) {
		if block.BlockType() == slack.MBTAction {
			at = i
		} else if block.BlockType() != slack.MBTContext {
			break
		}
	}
	return at
}

// remarkView keeps the position that is shown, and adds a remark above the input.
func (s *session) remarkView(shown *shownView, state modalState, remark []slack.Block) slack.ModalViewRequest {
	var kept []slack.Block
	at := -1
	for _, block := range shown.Blocks {
		if block.isInput() {
			at = len(kept)
		} else if !strings.HasPrefix(block.id, remarkBlock) {
			kept = append(kept, block.echo())
		}
	}
	if at < 0 {
		at = closingControls(kept)
	}
	return modal(decodeText(shown.Title.Text), state, s.withInput(kept, at, state, asRemark(remark)...))
}

// asRemark marks the blocks that hold text, and drops the others.
func asRemark(blocks []slack.Block) []slack.Block {
	var marked []slack.Block
	for _, block := range blocks {
		id := remarkBlock + rand.Text()
		switch b := block.(type) {
		case *slack.RichTextBlock:
			b.BlockID = id
		case *slack.ContextBlock:
			b.BlockID = id
		case *slack.HeaderBlock:
			b.BlockID = id
		default:
			continue
		}
		marked = append(marked, block)
	}
	return marked
}

// inputBlocks returns a form's fields. A lone one has one line, so that Enter sends a move.
func (s *session) inputBlocks(state modalState) []slack.Block {
	form := s.forms(state.printer(), state.Input.Command)
	entry := lookup.Fill(form, units.Cut(state.Input.filled, maxInput))
	if form.Heading == "" {
		return []slack.Block{inputBlock(form.Label, slack.PlainTextInputBlockElement{InitialValue: entry.Text, FocusOnLoad: true})}
	}
	return []slack.Block{
		inputBlock(form.Heading, slack.PlainTextInputBlockElement{InitialValue: entry.Heading, MaxLength: entry.HeadingRoom(), FocusOnLoad: true}),
		inputBlock(form.Label, slack.PlainTextInputBlockElement{InitialValue: entry.Text, Multiline: true}),
	}
}

// inputBlock has a new id each time, since Slack keeps the text of one it knows.
func inputBlock(label string, field slack.PlainTextInputBlockElement) slack.Block {
	field.Type, field.ActionID = slack.METPlainTextInput, inputAction
	return slack.NewInputBlock("input-"+rand.Text(), plainText(label, maxLabel), nil, &field)
}

func modal(title string, state modalState, blocks []slack.Block) slack.ModalViewRequest {
	view := slack.ModalViewRequest{
		Type:            slack.VTModal,
		Title:           plainText(cmp.Or(title, appName), maxModalLabel),
		Close:           plainText(state.printer().String("form.close"), maxModalLabel),
		Blocks:          slack.Blocks{BlockSet: blocks},
		PrivateMetadata: state.encode(),
		NotifyOnClose:   state.From.Home,
	}
	if state.Input.Command != "" {
		view.Submit = plainText(cmp.Or(state.Input.Submit, state.printer().String("form.send")), maxModalLabel)
	}
	return view
}
