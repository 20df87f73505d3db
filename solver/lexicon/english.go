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

	offensiveStems = sync.OnceValue(func() []string { return strings.Fields(rot13.Rotate(stemsInROT13)) })

	english = sync.OnceValue(func() *dictionary.Dictionary {
		return dictionary.New(wordlist.InPlace(englishWords), alphabet.English(), sync.OnceValue(offensiveEnglish))
	})
)

// English returns the built-in dictionary. Its words are searched where they lie
// in the binary, so there is nothing to load.
func English() *Lexicon { return (*Lexicon)(english()) }

func offensiveEnglish() *dictionary.Dictionary {
	words := strings.Fields(rot13.Rotate(offensiveInROT13))
	list := wordlist.New(words, func(string) wordlist.Rank { return wordlist.Rare })
	return dictionary.New(list, alphabet.English(), nil)
}
