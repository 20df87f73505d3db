package render

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxRows, maxRowButtons, maxOptions     = 5, 5, 25
	maxButtonLabel, maxOptionLabel         = 80, 100
	maxPrompt, maxFormLabel, maxCustomID   = 150, 45, 100
	pressMarker, formMarker, markersOfKind = 'a', 'A', maxRows * maxRowButtons
)

// Control is what a button, an option or a form stands for.
//
// Its id is the command with a letter in place of the slash, since a command
// may take all of the 100 characters. The letter gives the control's place,
// which keeps ids unique within a message, and is a capital if it opens a form.
// Ids outlive the process in old messages, so this must not change.
type Control struct {
	Line string // without its slash
	Form bool
}

// ParseControl reads a control's id.
func ParseControl(id string) (Control, bool) {
	if len(id) < 2 {
		return Control{}, false
	}
	press, form := id[0]-pressMarker < markersOfKind, id[0]-formMarker < markersOfKind
	return Control{Line: id[1:], Form: form}, press || form
}

// controlID reports false for a command that cannot fit. Cutting it short would
// make it another command.
func controlID(command string, place int, form bool) (string, bool) {
	marker := pressMarker + rune(place)
	if form {
		marker = formMarker + rune(place)
	}
	if id := string(marker) + strings.TrimPrefix(command, "/"); len(id) > 1 && units.Count(id) <= maxCustomID {
		return id, true
	}
	return string(marker), false
}

func label(text string, limit int) string {
	return units.Cut(cmp.Or(strings.TrimSpace(text), ellipsis), limit)
}

// controls returns a reply's rows, and reports whether they are all there.
func controls(blocks []chat.Block) (rows []discordgo.ActionsRow, complete bool) {
	rows, complete = []discordgo.ActionsRow{}, true
	add := func(row []discordgo.MessageComponent) {
		if len(rows) == maxRows {
			complete = false
			return
		}
		rows = append(rows, discordgo.ActionsRow{Components: row})
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case chat.Buttons:
			for ; len(b) > 0; b = b[min(len(b), maxRowButtons):] {
				add(buttons(b[:min(len(b), maxRowButtons)], len(rows)))
			}
		case chat.Choice:
			m := menu(b, len(rows))
			complete = complete && len(m.Options) == len(b.Options)
			if len(m.Options) > 0 {
				add([]discordgo.MessageComponent{m})
			}
		}
	}
	return rows, complete
}

func buttons(bs chat.Buttons, row int) []discordgo.MessageComponent {
	components := make([]discordgo.MessageComponent, len(bs))
	for i, b := range bs {
		id, fits := controlID(b.Command, row*maxRowButtons+i, b.Form)
		button := discordgo.Button{Label: label(b.Label, maxButtonLabel), Style: discordgo.SecondaryButton, CustomID: id, Disabled: !fits}
		if b.Primary {
			button.Style = discordgo.PrimaryButton
		}
		components[i] = button
	}
	return components
}

func menu(c chat.Choice, row int) discordgo.SelectMenu {
	m := discordgo.SelectMenu{CustomID: string('0' + rune(row)), Placeholder: units.Cut(c.Prompt, maxPrompt)}
	for i, option := range c.Options[:min(len(c.Options), maxOptions)] {
		if id, fits := controlID(option.Command, i, false); fits {
			m.Options = append(m.Options, discordgo.SelectMenuOption{Label: label(option.Label, maxOptionLabel), Value: id})
		}
	}
	return m
}

// Modal is a form as Discord shows it.
type Modal struct {
	CustomID   string     `json:"custom_id"`
	Title      string     `json:"title"`
	Components []labelled `json:"components"`
}

// labelComponent is newer than discordgo. It replaces the row round a form's input.
const labelComponent discordgo.ComponentType = 18

type labelled struct {
	Type  discordgo.ComponentType `json:"type"`
	Label string                  `json:"label"`
	Input textInput               `json:"component"`
}

// textInput has no label of its own, which discordgo's would always send.
type textInput struct {
	Type     discordgo.ComponentType  `json:"type"`
	CustomID string                   `json:"custom_id"`
	Style    discordgo.TextInputStyle `json:"style"`
	Required bool                     `json:"required"`
}

// Form returns the modal that a button opens. It takes the button's id, so its
// submit names the command too.
func Form(id string, f chat.Form) Modal {
	input := textInput{discordgo.TextInputComponent, "text", discordgo.TextInputShort, true}
	return Modal{id, label(f.Title, maxFormLabel), []labelled{{labelComponent, label(f.Label, maxFormLabel), input}}}
}
