package puzzle

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// languageFiles has a folder for each language code. Every file in one is optional.
//
//go:embed languages
var languageFiles embed.FS

// wordLists is what a language's folder says about its words. The head of each
// English file explains it.
type wordLists struct {
	grim, known, dull, baseForms map[string]bool
	crude                        *lexicon.Lexicon // nil if there are none
	// neverAsked holds the grim words and the crude ones.
	neverAsked []string
}

// listsByLanguage returns the lists by language code. Callers must not change them.
var listsByLanguage = sync.OnceValue(func() map[string]wordLists {
	lists := map[string]wordLists{}
	folders, _ := languageFiles.ReadDir("languages") // it is embedded
	for _, folder := range folders {
		lists[folder.Name()] = readWordLists(folder.Name())
	}
	return lists
})

func readWordLists(language string) wordLists {
	grim, crude := readWords(language, "grim.txt"), readWords(language, "crude.rot13")
	lists := wordLists{
		grim:       setOf(grim),
		known:      setOf(readWords(language, "known.txt")),
		dull:       setOf(readWords(language, "dull.txt")),
		baseForms:  setOf(readWords(language, "baseforms.txt")),
		neverAsked: slices.Concat(grim, crude),
	}
	if list, err := lexicon.New(crude, nil, language); err == nil { // it fails if there are no words
		lists.crude = list
	}
	return lists
}

// readWords returns the words of a file, or none if the language lacks it.
func readWords(language, name string) (words []string) {
	text, _ := languageFiles.ReadFile(path.Join("languages", language, name))
	for line := range strings.Lines(string(text)) {
		entries, _, _ := strings.Cut(line, "#")
		if path.Ext(name) == ".rot13" {
			entries = strings.Map(rot13, entries)
		}
		words = append(words, strings.Fields(entries)...)
	}
	return words
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func rot13(r rune) rune {
	if r < 'a' || r > 'z' {
		return r
	}
	return 'a' + (r-'a'+13)%26
}
