package render

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/units"
)

const maxFooter = 2048

// Holding returns the message with the text that its form is to start with. A button's id has no room for
// that, so it goes in an embed's footer, which Discord shows without markup and sends back with a press.
func (m Message) Holding(filled string) Message {
	// A message that has embeds already may have no room for more.
	if filled = strings.TrimSpace(filled); filled != "" && len(m.Embeds) == 0 {
		m.Embeds = []discordgo.MessageEmbed{{Color: embedColour, Footer: &discordgo.MessageEmbedFooter{Text: units.Cut(filled, maxFooter)}}}
	}
	return m
}
