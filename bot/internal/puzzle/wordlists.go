package puzzle

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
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
	// unwanted holds the grim, crude and known words, to search boards for. It is nil if there are none.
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
	lists := wordLists{
		known:      setOf(known),
		dull:       setOf(readWords(language, "dull.txt")),
		baseForms:  setOf(readWords(language, "baseforms.txt")),
		crude:      setOf(crude),
		neverAsked: setOf(slices.Concat(grim, crude)),
		endings:    readEndings(language),
	}
	if unwanted, err := lexicon.New(slices.Concat(grim, crude, known), nil, language); err == nil { // it fails if there are no words
		lists.unwanted = unwanted
	}
	return lists
}

func readWords(language, name string) []string { return slices.Concat(readLines(language, name)...) }

// readLines returns the fields of each line that has any, or none if the language lacks the file.
func readLines(language, name string) (lines [][]string) {
	text, _ := languageFiles.ReadFile(path.Join("languages", language, name))
	for line := range strings.Lines(string(text)) {
		entries, _, _ := strings.Cut(line, "#")
		if path.Ext(name) == ".rot13" {
			entries = rot13.Rotate(entries)
		}
		if fields := strings.Fields(entries); len(fields) > 0 {
			lines = append(lines, fields)
		}
	}
	return lines
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}
