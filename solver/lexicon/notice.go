package lexicon

import (
	_ "embed"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

//go:embed english/SCOWL-NOTICE
var englishNotice string

// Notice returns the credit and licence that must go with every copy of the language's words.
func (l *Language) Notice() string {
	if l.code == "en" {
		return englishNotice
	}
	return readList(l.code, func([]byte, packed.Kind, wordlist.Rank) {})
}
