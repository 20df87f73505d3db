package picture

import (
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/text"
)

const maxAlt = 1000

// shorten cuts text to at most limit characters, and shows that it did.
func shorten(text string, limit int) string {
	return units.CutBy(text, limit, func(rune) int { return 1 })
}

// listWithin joins as many whole items as fit in about limit characters, and
// counts the rest.
func listWithin(language *text.Printer, items []string, limit int) string {
	for i, item := range items {
		if limit -= utf8.RuneCountInString(item) + len("; "); limit < 0 && i > 0 {
			return language.String("alt.cut_list", text.Plain("items", strings.Join(items[:i], "; ")), text.Count(len(items)-i))
		}
	}
	return strings.Join(items, "; ")
}
