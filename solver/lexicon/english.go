package lexicon

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/rot13"
)

var (
	//go:embed english/words.txt
	englishWords string
	//go:embed english/offensive.txt
	offensiveInROT13 string
	// Each line is a pattern for path.Match. One that starts with "!" spares words.
	//go:embed english/stems.txt
	stemsInROT13 string

	english = sync.OnceValue(func() *dictionary.Dictionary {
		return withEditions("en", NewestEdition, wordlist.InPlace(englishWords), func(list *wordlist.List) *dictionary.Dictionary {
			return englishDictionary(list, alphabet.English())
		})
	})
)

// English returns the built-in dictionary. Its words are searched where they lie
// in the binary, so there is nothing to load.
func English() *Lexicon { return (*Lexicon)(english()) }

// englishDictionary gives English words their filter, in an alphabet that may make some letters equal.
func englishDictionary(words *wordlist.List, letters alphabet.Alphabet) *dictionary.Dictionary {
	entries := func(inROT13 string) []string { return strings.Fields(letters.Merge(rot13.Rotate(inROT13))) }
	offensive := sync.OnceValue(func() *dictionary.Dictionary { return rareWords(entries(offensiveInROT13), letters) })
	return dictionary.New(words, letters, offensive).WithNotes(dictionary.Notes{Language: "en", Stems: entries(stemsInROT13)})
}
