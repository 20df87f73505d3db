package listfile

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// morphology starts a field that describes a Hunspell entry, such as po:noun.
var morphology = regexp.MustCompile(` +[a-z]{2}:`)

// hunspellEntries reads a Hunspell .dic file: a count, and then entries of which
// any number have /FLAGS.
func hunspellEntries(text string, s survey) (entries iter.Seq[string], ok bool) {
	count, err := strconv.Atoi(s.sample[0])
	hasCount := err == nil
	// The count is only a hint, and often a little out.
	countFits := count > 0 && max(count-(s.lines-1), s.lines-1-count) <= count/20
	isCounted := hasCount && strings.Contains(text, "/") || countFits && s.mostlySingle(1)
	if oftenFlagged := s.flagged > 1 && 5*s.flagged >= s.lines; !isCounted && (!oftenFlagged || s.sampleIsFlagged()) {
		return nil, false
	}
	return func(yield func(string) bool) {
		skipsCount := hasCount
		for raw := range strings.FieldsFuncSeq(text, alphabet.IsLineEnd) {
			line, holdsAny := tidy(raw)
			switch {
			case !holdsAny:
			case skipsCount:
				skipsCount = false
			case raw[0] == '\t' && strings.Contains(line, " "): // a comment
			case !yield(withoutFlags(line)):
				return
			}
		}
	}, true
}

// hasFlags tells hot/SY from and/or.
func hasFlags(line string) bool {
	word, flags, _ := strings.Cut(line, "/")
	flags, _, _ = strings.Cut(flags, "\t")
	return word != "" && !strings.ContainsAny(word, delimiters+" ") &&
		strings.ContainsFunc(flags, func(r rune) bool { return !unicode.IsLower(r) }) && !strings.ContainsAny(flags, "/ ")
}

func withoutFlags(line string) string {
	if end := strings.IndexAny(line, "/\t"); end > 0 {
		line = line[:end]
	}
	if strings.Contains(line, ":") {
		line = morphology.Split(line, 2)[0]
	}
	return strings.TrimSpace(line)
}
