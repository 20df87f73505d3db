package lookup

import (
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

// maxHeading is the most characters that the input for a [chat.Form.Heading] takes.
const maxHeading = 60

// colons holds what the bot reads as the end of a heading.
const colons = ":："

// FormButton returns the first button that has a form.
func FormButton(blocks []chat.Block) (chat.Button, bool) {
	for _, block := range blocks {
		row, _ := block.(chat.Buttons)
		for _, button := range row {
			if button.Form {
				return button, true
			}
		}
	}
	return chat.Button{}, false
}

// Entry is what the inputs of a form hold.
type Entry struct{ Heading, Text string }

// Fill shares a [chat.Button.Filled] out among a form's inputs.
func Fill(f chat.Form, filled string) Entry {
	colon := strings.LastIndexAny(filled, colons)
	if f.Heading == "" || colon < 0 {
		return Entry{Text: filled}
	}
	return Entry{Heading: strings.Join(strings.Fields(filled[:colon]), " "), Text: strings.TrimSpace(strings.TrimLeft(filled[colon:], colons))}
}

// HeadingRoom is the limit of the heading's input. One that starts too long has to fit, so that it can be shortened.
func (e Entry) HeadingRoom() int { return max(maxHeading, units.Count(e.Heading)) }

// Joined is the entry of a form with a heading, as the bot reads it. The heading ends at the
// last colon and may be shown to others, so a colon in the text becomes a space.
func (e Entry) Joined() string {
	pieces := strings.FieldsFunc(e.Text, func(r rune) bool { return strings.ContainsRune(colons, r) })
	return strings.TrimSpace(e.Heading) + ": " + strings.TrimSpace(strings.Join(pieces, " "))
}
