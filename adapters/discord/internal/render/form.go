package render

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const maxFormLabel, maxFormText = 45, 4000

// HeadingInput is the id of the input for a [chat.Form.Heading].
const HeadingInput = "heading"

// These components are newer than discordgo. A label replaces the row round an input.
const textDisplay, labelComponent discordgo.ComponentType = 10, 18

// Modal is a form as Discord shows it.
type Modal struct {
	CustomID   string     `json:"custom_id"`
	Title      string     `json:"title"`
	Components []formPart `json:"components"`
}

// formPart is either text to read, or a label with its input.
type formPart struct {
	Type    discordgo.ComponentType `json:"type"`
	Content string                  `json:"content,omitempty"`
	Label   string                  `json:"label,omitempty"`
	Input   *textInput              `json:"component,omitempty"`
}

// textInput has no label of its own, which discordgo's would always send.
type textInput struct {
	Type      discordgo.ComponentType  `json:"type"`
	CustomID  string                   `json:"custom_id"`
	Style     discordgo.TextInputStyle `json:"style"`
	Required  bool                     `json:"required"`
	Value     string                   `json:"value,omitempty"`
	MaxLength int                      `json:"max_length,omitempty"`
}

// Form returns the modal that a button opens, showing the position unless that
// is the zero Reply. It takes the button's id, so its submit names the command too.
func Form(id string, f chat.Form, filled string, position chat.Reply) Modal {
	m := Modal{CustomID: id, Title: label(f.Title, maxFormLabel)}
	summary := slices.Clone(position.Summary)
	if heading, fits := title(position); fits {
		m.Title = string(heading)
		summary = slices.DeleteFunc(summary, func(b chat.Block) bool { return b == heading })
	}
	if text := formText(text.In(position.Language), summary); text != "" {
		m.Components = append(m.Components, formPart{Type: textDisplay, Content: text})
	}
	entry := lookup.Fill(f, units.Cut(filled, maxFormText))
	if f.Heading != "" {
		m.add(f.Heading, textInput{CustomID: HeadingInput, Style: discordgo.TextInputShort, Value: entry.Heading, MaxLength: entry.HeadingRoom()})
	}
	input := textInput{CustomID: "text", Style: discordgo.TextInputShort, Value: entry.Text}
	if pressed, _ := ParseControl(id); pressed.Multiline {
		input.Style = discordgo.TextInputParagraph
	}
	m.add(f.Label, input)
	return m
}

func (m *Modal) add(name string, input textInput) {
	input.Type, input.Required = discordgo.TextInputComponent, true
	m.Components = append(m.Components, formPart{Type: labelComponent, Label: label(name, maxFormLabel), Input: &input})
}

// title returns the first heading, and reports whether it can be a title as it is.
func title(position chat.Reply) (chat.Heading, bool) {
	for _, block := range slices.Concat(position.Blocks, position.Summary) {
		if heading, ok := block.(chat.Heading); ok {
			text := string(heading)
			return heading, strings.TrimSpace(text) != "" && units.Count(text) <= maxFormLabel && !strings.ContainsFunc(text, isControl)
		}
	}
	return "", false
}

func formText(l *text.Printer, summary []chat.Block) string {
	blocks := make([]chat.Block, len(summary))
	for i, block := range summary {
		if board, ok := block.(chat.Board); ok {
			block = capitals(board)
		}
		blocks[i] = block
	}
	ps, _ := parts(l, blocks, false)
	fit(ps, maxFormText)
	text, _ := join(ps, maxFormText, false)
	return text
}

// capitals leaves out a board's traces, which would push the input off a phone's screen.
func capitals(b chat.Board) chat.Board {
	tiles := make([][]string, len(b.Tiles))
	for i, row := range b.Tiles {
		for _, tile := range row {
			tiles[i] = append(tiles[i], strings.ToUpper(tile))
		}
	}
	return chat.Board{Tiles: tiles, Spent: b.Spent, Claims: b.Claims}
}
