package view

import (
	"github.com/wordbot/wordbot/solver/lexicon"
)

// SameName overlooks case and accents, as the English dictionary does.
func SameName(a, b string) bool {
	first, firstErr := lexicon.English().Word(a)
	second, secondErr := lexicon.English().Word(b)
	return firstErr == nil && secondErr == nil && first == second
}
