package view

import (
	"slices"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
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

// OwnExample returns what stands in the view's language for the English text after a command, such as "cold warm".
func (v *View) OwnExample(english string) string {
	if id, found := exampleEntries()[english]; found {
		return v.String(id)
	}
	return english
}

// InEnglish returns typed text with the view's names of months, weekdays and games put into English, as commands read them.
func (v *View) InEnglish(typed string) string {
	english := text.English()
	if v.Language() == english.Language() || len(typed) > 100 {
		return typed
	}
	ids := []string{"format.months", "format.weekdays"}
	for _, name := range v.Names(round.Daily) {
		ids = append(ids, "name."+name)
	}
	fields := strings.Fields(typed)
	for i, field := range fields {
		for _, id := range ids {
			own, theirs := strings.Fields(v.String(id)), strings.Fields(english.String(id))
			if at := slices.IndexFunc(own, func(name string) bool { return SameName(name, field) }); at >= 0 {
				fields[i] = theirs[min(at, len(theirs)-1)]
			}
		}
	}
	// Spanish and Portuguese dates have "de" between their parts.
	return strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "de" }), " ")
}

// SameName overlooks case and accents, as the English dictionary does.
func SameName(a, b string) bool {
	first, firstErr := lexicon.English().Word(a)
	second, secondErr := lexicon.English().Word(b)
	return firstErr == nil && secondErr == nil && first == second
}
