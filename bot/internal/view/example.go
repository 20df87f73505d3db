package view

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// ownExample returns what stands in the view's language for the English text after a command, such as "cold warm".
func (v *View) ownExample(english string) string {
	for _, id := range []string{
		"example.ends", "example.short_ends", "example.other_ends", "example.flex", "example.via",
		"example.avoid", "example.all", "example.everyday", "example.guess", "example.define",
	} {
		if text.English().String(id) == english {
			return v.String(id)
		}
	}
	return english
}

// example is a row of help: a command with the text after it, and an entry that explains it.
func (v *View) example(command, text, id string) []chat.Text {
	return []chat.Text{{chat.Usage(strings.TrimSpace(command + " " + v.ownExample(text)))}, v.Text(id)}
}
