package puzzle

import (
	"embed"
	"path"
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/labelfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// languageFiles has a folder for each language code. Every file in one is optional.
//
//go:embed languages
var languageFiles embed.FS

// wordLists is what a language's folder says about its words. The head of each
// English file explains it.
type wordLists struct {
	known, dull, baseForms, crude map[string]bool
	// neverAsked holds the grim words and the crude ones.
	neverAsked map[string]bool
	// unwanted holds the grim, crude and known words, to search boards for. It may be nil.
	unwanted *lexicon.Lexicon
	endings  []ending
	// withoutQ keeps Q off new boards, where the language has little use for a QU tile.
	withoutQ bool
}

// listsByLanguage returns the lists by language code. Callers must not change them.
var listsByLanguage = sync.OnceValue(func() map[string]wordLists {
	lists := map[string]wordLists{}
	folders, _ := languageFiles.ReadDir("languages") // it is embedded
	for _, folder := range folders {
		lists[folder.Name()] = readWordLists(folder.Name(), nil, nil)
	}
	return lists
})

// readWordLists adds the words of a language's folder to the grim and crude ones given.
func readWordLists(language string, grim, crude []string) wordLists {
	grim, crude = slices.Concat(grim, readWords(language, "grim.txt")), slices.Concat(crude, readWords(language, "crude.rot13"))
	known := readWords(language, "known.txt")
	unwanted, _ := lexicon.New(slices.Concat(grim, crude, known), nil, language) // a test finds an entry that is no word
	return wordLists{
		known:      setOf(known),
		dull:       setOf(readWords(language, "dull.txt")),
		baseForms:  setOf(readWords(language, "baseforms.txt")),
		crude:      setOf(crude),
		neverAsked: setOf(slices.Concat(grim, crude)),
		unwanted:   unwanted,
		endings:    readEndings(language),
	}
}

// readWords returns none if the language lacks the file.
func readWords(language, name string) []string {
	words, _ := labelfile.Entries(languageFiles, path.Join("languages", language, name))
	return words
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}
