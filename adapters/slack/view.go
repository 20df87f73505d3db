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
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	appName     = "Wordbot"
	inputAction = "text"
	remarkBlock = "remark-" // starts the ids of blocks that the next turn drops
)

// modalState rides in a view's private_metadata.
type modalState struct {
	From  origin `json:"from"`
	Input input  `json:"input,omitzero"`
}

// input is a modal's text field, which stands for a button with a form.
type input struct {
	Command string `json:"command"`
	Submit  string `json:"submit"` // the button's label
}

// shownView is an open modal as Slack reports it.
type shownView struct {
	ID            string       `json:"id"`
	InstalledTeam string       `json:"app_installed_team_id"`
	Metadata      string       `json:"private_metadata"`
	Blocks        []shownBlock `json:"blocks"`
	Title         struct{ Text string }
	State         struct {
		Values map[string]map[string]struct{ Value string }
	}
}

func (v *shownView) inputID() string {
	if i := slices.IndexFunc(v.Blocks, shownBlock.isInput); i >= 0 {
		return v.Blocks[i].id
	}
	return ""
}

// typed returns what is in the input. Unlike a command's text, it has no escapes.
func (v *shownView) typed() string { return v.State.Values[v.inputID()][inputAction].Value }

// shownBlock is a block that goes back to Slack exactly as it came.
type shownBlock struct {
	kind slack.MessageBlockType
	id   string
	raw  json.RawMessage
}

func (b shownBlock) BlockType() slack.MessageBlockType { return b.kind }
func (b shownBlock) ID() string                        { return b.id }
func (b shownBlock) MarshalJSON() ([]byte, error)      { return b.raw, nil }
func (b shownBlock) isInput() bool                     { return b.kind == slack.MBTInput }

func (b *shownBlock) UnmarshalJSON(data []byte) error {
	var head struct {
		Type slack.MessageBlockType `json:"type"`
		ID   string                 `json:"block_id"`
	}
	err := json.Unmarshal(data, &head)
	*b = shownBlock{head.Type, head.ID, slices.Clone(data)}
	return err
}

// formView is a modal with nothing but an input.
func (s *session) formView(from origin, in input) slack.ModalViewRequest {
	return modal(lookup.Form(s.commands, in.Command).Title, modalState{from, in}, []slack.Block{s.inputBlock(in)})
}

// positionView shows an answer with an input in place of its first button that
// has a form. If it has none, the input is the fallback, if any.
func (s *session) positionView(from origin, d draft, fallback input) slack.ModalViewRequest {
	for i, block := range d.Blocks {
		row, _ := block.(chat.Buttons)
		at := slices.IndexFunc(row, func(b chat.Button) bool { return b.Form })
		if at < 0 {
			continue
		}
		in := input{Command: row[at].Command, Submit: units.Cut(row[at].Label, maxLabel)}
		d.Blocks = slices.Clone(d.Blocks)
		d.Blocks[i] = slices.Delete(slices.Clone(row), at, at+1)
		return modal(appName, modalState{from, in}, s.withInput(d.message(nil).blocks, in))
	}
	return modal(appName, modalState{from, fallback}, s.withInput(d.message(nil).blocks, fallback))
}

// withInput puts the input above the closing rows of controls.
func (s *session) withInput(blocks []slack.Block, in input, before ...slack.Block) []slack.Block {
	if in.Command != "" {
		before = append(before, s.inputBlock(in))
	}
	at := len(blocks)
	for i, block := range slices.Backward(blocks) {
		if block.BlockType() == slack.MBTAction {
			at = i
		} else if block.BlockType() != slack.MBTContext {
			break
		}
	}
	return slices.Insert(blocks, at, before...)
}

// remarkView keeps the position that is shown, and adds a remark above the input.
func (s *session) remarkView(shown *shownView, state modalState, remark []slack.Block) slack.ModalViewRequest {
	var kept []slack.Block
	for _, block := range shown.Blocks {
		if !block.isInput() && !strings.HasPrefix(block.id, remarkBlock) {
			kept = append(kept, block)
		}
	}
	return modal(decodeText(shown.Title.Text), state, s.withInput(kept, state.Input, asRemark(remark)...))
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

// inputBlock has a new id each time, since Slack keeps the text of one it knows.
func (s *session) inputBlock(in input) slack.Block {
	field := slack.NewPlainTextInputBlockElement(nil, inputAction)
	field.FocusOnLoad = true
	label := plainText(lookup.Form(s.commands, in.Command).Label, maxLabel)
	return slack.NewInputBlock("input-"+rand.Text(), label, nil, field)
}

func modal(title string, state modalState, blocks []slack.Block) slack.ModalViewRequest {
	metadata, _ := json.Marshal(state) // only strings
	view := slack.ModalViewRequest{
		Type:            slack.VTModal,
		Title:           plainText(cmp.Or(title, appName), maxModalLabel),
		Close:           plainText("Close", maxModalLabel),
		Blocks:          slack.Blocks{BlockSet: blocks},
		PrivateMetadata: string(metadata),
	}
	if state.Input.Command != "" {
		view.Submit = plainText(cmp.Or(state.Input.Submit, "Send"), maxModalLabel)
	}
	return view
}
