package slack

import (
	"encoding/json"
	"slices"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/lookup"
)

// shownView is an open modal, or a Home tab, as Slack reports it.
type shownView struct {
	ID            string         `json:"id"`
	Type          slack.ViewType `json:"type"`
	InstalledTeam string         `json:"app_installed_team_id"`
	Metadata      string         `json:"private_metadata"`
	Blocks        []shownBlock   `json:"blocks"`
	Title         struct{ Text string }
	State         struct {
		Values map[string]map[string]struct{ Value string }
	}
}

// inputID names the last input.
func (v *shownView) inputID() string {
	for _, block := range slices.Backward(v.Blocks) {
		if block.isInput() {
			return block.id
		}
	}
	return ""
}

// headingID names the input of a [chat.Form.Heading], or is "" if there is none.
func (v *shownView) headingID() string {
	if i := slices.IndexFunc(v.Blocks, shownBlock.isInput); i >= 0 && v.Blocks[i].id != v.inputID() {
		return v.Blocks[i].id
	}
	return ""
}

// typed returns what is in the inputs. Unlike a command's text, it has no escapes.
func (v *shownView) typed() string {
	value := func(id string) string { return v.State.Values[id][inputAction].Value }
	if v.headingID() == "" {
		return value(v.inputID())
	}
	return lookup.Entry{Heading: value(v.headingID()), Text: value(v.inputID())}.Joined()
}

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

// echo returns the block to send back. Slack adds fields to a picture that it may then refuse.
func (b shownBlock) echo() slack.Block {
	var shown slack.ImageBlock
	if b.kind != slack.MBTImage || json.Unmarshal(b.raw, &shown) != nil {
		return b
	}
	return slack.NewImageBlock(shown.ImageURL, shown.AltText, "", nil)
}

// state reports false for a view that is not one of ours.
func (v *shownView) state(user string) (state modalState, ok bool) {
	err := json.Unmarshal([]byte(v.Metadata), &state)
	state.From.User = user
	return state, err == nil && state.From.Channel != ""
}
