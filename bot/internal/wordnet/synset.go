package wordnet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// synset is one meaning, and the words that have it.
type synset struct {
	words      []string
	usages     []string // where the nouns are that label its use, such as "slang"
	definition string
}

// synset reads a data line, which is its own offset, two fields of no use here,
// the words and then the pointers, each list with its number first, and after a
// bar the definition with its quoted examples.
func (db database) synset(partFile, offset string) (synset, error) {
	name := "data." + partFile
	at, err := strconv.ParseUint(offset, 10, 32)
	if err != nil {
		return synset{}, damaged("index." + partFile)
	}
	f, err := db.file(name)
	if err != nil {
		return synset{}, err
	}
	line, _, err := f.line(int64(at))
	if err != nil {
		return synset{}, err
	}
	head, gloss, _ := strings.Cut(line, "|")
	fields := strings.Fields(head)
	words := count(fields, 3, 16)
	pointersAt := 4 + 2*words
	pointers := count(fields, pointersAt, 10)
	if words < 1 || pointers < 0 || fields[0] != offset || len(fields) <= pointersAt+4*pointers {
		return synset{}, damaged(name)
	}

	s := synset{definition: strings.Trim(examples.ReplaceAllString(gloss, ""), " ;:")}
	for i := range words {
		word, _, _ := strings.Cut(fields[4+2*i], "(") // an adjective may carry a mark, as in "galore(ip)"
		s.words = append(s.words, word)
	}
	for i := range pointers {
		if pointer := fields[pointersAt+1+4*i:]; pointer[0] == ";u" && pointer[2] == "n" {
			s.usages = append(s.usages, pointer[1])
		}
	}
	return s, nil
}

var (
	examples = regexp.MustCompile(`[;:,]\s*(e\.g\.,? )?".*`)
	// Some senses are marked only in the words of their definition. A word with no
	// capital for a person of some descent is a slur even where it is not marked.
	markedInWords = regexp.MustCompile(
		`(offensive|obscene|vulgar|disparaging|derogatory|pejorative)\)? (terms?|slang|names?|reference|expression for)\b` +
			`|\(ethnic slur\)|now considered offensive|^a person of [A-Z]\w+ descent`)
)

func (db database) offensive(s synset) (bool, error) {
	for _, offset := range s.usages {
		// Offsets differ from one release of WordNet to the next, but names do not.
		usage, err := db.synset("noun", offset)
		if err != nil {
			return false, err
		}
		if slices.Contains([]string{"ethnic_slur", "obscenity", "disparagement"}, usage.words[0]) {
			return true, nil
		}
	}
	return markedInWords.MatchString(s.definition), nil
}
