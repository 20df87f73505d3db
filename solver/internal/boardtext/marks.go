package boardtext

import (
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

var (
	boldPair  = pattern(`(^|[^\pL*])\*([^\s*,/|;][^*]*?|\*[^\s*][^*]*\*|\*\*[^\s*][^*]*\*\*)\*($|[^\pL*])`)
	boldWhole = pattern(`(?s)^\s*\*(\S.*\S)\*\s*$`)
	outerMark = pattern(`(^|[^\pL\pM*_])[*_]+|[*_]+($|[^\pL\pM*_])`)
)

// readMarks reads text in which * and _ may be tiles or chat markup. Asterisks in
// pairs are bold before they are blanks, but underscores are holes before they
// are italic. The wrong choice nearly always makes rows differ in length.
func (rr *reader) readMarks(text string) (reading, error) {
	typed, err := rr.readQu(text)
	if !strings.ContainsAny(text, "*_") {
		return typed, err
	}
	isRead := err == nil
	for _, plain := range []string{withoutBoldPairs(text), boldWhole().ReplaceAllString(text, "$1")} {
		if plain == text {
			continue
		}
		switch bold, failed := rr.readQu(plain); {
		case failed != nil:
			if !isRead && strings.Contains(text, "**") {
				err = failed
			}
		case isRead && bold.letterTiles() == 0:
		case !isRead:
			return bold, nil
		case len(bold.rows) > 1 || strings.Contains(text, "**") || !typed.opensWithLoneBlank():
			return bold.orIfAlike(typed, &starsAsBold), nil
		}
	}
	switch bare, failed := rr.readQu(outerMark().ReplaceAllString(text, "$1$2")); {
	case failed != nil:
		return typed, err
	case !isRead || typed.letterTiles() > 0 && bare.letterTiles() > typed.letterTiles():
		return bare, nil
	case rr.endsInItalicWord(typed, bare):
		return bare.or(typed, &lastLineNotRow), nil
	default:
		return typed.orIfAlike(bare, &marksAsTiles), nil
	}
}

// endsInItalicWord reports whether the only holes are round a last row that is a
// known word without them.
func (rr *reader) endsInItalicWord(typed, bare reading) bool {
	last := len(typed.rows) - 1
	if last < 2 || len(bare.words) == 0 || !sameRows(typed.rows[:last], bare.rows) {
		return false
	}
	row := typed.rows[last]
	return bare.letterTiles() == last*len(row) && row[0] == Hole && row[len(row)-1] == Hole && rr.Lexicon.Contains(bare.words[0].text)
}

// opensWithLoneBlank reports whether the first of several rows starts with a blank
// and ends with none, as in "*IN EAT RS*". Read as bold, that board falls apart.
func (r reading) opensWithLoneBlank() bool {
	return len(r.rows) > 1 && len(r.rows[0]) > 0 && r.rows[0][0] == Blank && r.rows[0][len(r.rows[0])-1] != Blank
}

// orIfAlike notes another reading, unless it has the same board or hardly any of it.
func (r reading) orIfAlike(other reading, why *lexicon.Message) reading {
	fewer, more := min(r.letterTiles(), other.letterTiles()), max(r.letterTiles(), other.letterTiles())
	cutsARow := len(r.rows) == len(other.rows) && len(r.words) != len(other.words) && r.letterTiles() != other.letterTiles()
	if cutsARow || sameRows(r.rows, other.rows) || 2*fewer <= more {
		return r
	}
	return r.or(other, why)
}

func withoutBoldPairs(text string) string {
	// A pass takes one asterisk from each side of every second pair at least.
	const passes = 6
	for range passes {
		plain := boldPair().ReplaceAllString(text, "$1$2$3")
		if plain == text {
			break
		}
		text = plain
	}
	return text
}
