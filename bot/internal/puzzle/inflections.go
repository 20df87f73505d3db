package puzzle

import (
	"path"
	"regexp"
	"strings"

	"github.com/wordbot/wordbot/solver/labelfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// ending is one way in which a language inflects a word: a line of its endings.txt.
type ending struct {
	suffix string
	stem   *regexp.Regexp
	// partner, if set, is a suffix that the stem must take too, which tells "older" from "water".
	partner string
}

// readEndings panics on a faulty line, since the files are embedded and tested.
func readEndings(language string) (endings []ending) {
	lines, _ := labelfile.Lines(languageFiles, path.Join("languages", language, "endings.txt")) // the file is optional
	for _, fields := range lines {
		e := ending{suffix: fields[0], stem: regexp.MustCompile(fields[1])}
		if len(fields) > 2 {
			e.partner = fields[2]
		}
		endings = append(endings, e)
	}
	return endings
}

// isInflection reports whether word is a plural, verb form or comparative, by its
// dictionary's labels or else by its ending.
func (f wordFilter) isInflection(word string) bool {
	if f.lex.IsInflection(word) {
		return true
	}
	for _, e := range f.endings {
		if stem, ok := strings.CutSuffix(word, e.suffix); ok {
			return !f.baseForms[word] && e.stem.MatchString(stem) && (e.partner == "" || f.isFamiliar(stem+e.partner))
		}
	}
	return false
}

func (f wordFilter) isFamiliar(word string) bool {
	familiarity := f.lex.Familiarity(word)
	return familiarity != lexicon.Unknown && familiarity <= lexicon.Familiar
}
