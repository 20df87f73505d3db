package view

import (
	"strings"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// exampleEntries maps the English text of each entry in the catalogue's section "example" to its id.
var exampleEntries = sync.OnceValue(func() map[string]string {
	entries := map[string]string{}
	for _, id := range text.English().IDs() {
		if strings.HasPrefix(id, "example.") {
			entries[text.English().String(id)] = id
		}
	}
	return entries
})

// ownExample returns what stands in the view's language for the English text after a command, such as "cold warm".
func (v *View) ownExample(english string) string {
	if id, found := exampleEntries()[english]; found {
		return v.String(id)
	}
	return english
}

// example is a row of help: a command with the text after it, and an entry that explains it.
func (v *View) example(command, text, id string) []chat.Text {
	return []chat.Text{{chat.Usage(strings.TrimSpace(command + " " + v.ownExample(text)))}, v.Text(id)}
}
