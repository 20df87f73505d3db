package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxRows, maxRowButtons, maxOptions = 5, 5, 25
	maxButtonLabel, maxOptionLabel     = 80, 100
	maxPrompt                          = 150
)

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
			for row := range slices.Chunk(b, maxRowButtons) {
				add(buttons(row, len(rows)))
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
		id, fits := controlID(b.Action.String(), row*maxRowButtons+i, markerOf(b))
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
		if id, fits := controlID(option.Action.String(), i, pressMarker); fits {
			m.Options = append(m.Options, discordgo.SelectMenuOption{Label: label(option.Label, maxOptionLabel), Value: id})
		}
	}
	return m
}
