package words

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Guess is the pieces of a guess, sorted into words and the rest.
type Guess struct {
	Words []string // folded
	// Unread says what is wrong with each piece that is no word. A list's numbers are passed over.
	Unread []reason.Reason
}

// ReadGuess returns a puzzle's own words as the puzzle spells them, which may be by the
// rules of an earlier dictionary. It is a mistake if no piece is a word.
func ReadGuess(lex *lexicon.Lexicon, pieces, own []string) (g Guess, firstErr error) {
	spellings := make(map[string]string, len(own))
	for _, word := range own {
		if folded, err := lex.Word(word); err == nil && spellings[folded] == "" {
			spellings[folded] = word
		}
		spellings[word] = word
	}
	for _, typed := range pieces {
		word, err := Read(lex, typed, "cord")
		folded, _ := lex.Word(typed)
		stored := cmp.Or(spellings[norm.NFC.String(strings.ToLower(typed))], spellings[folded])
		// MASSE may be typed for MAßE.
		for _, reading := range lex.Readings(folded) {
			stored = cmp.Or(stored, spellings[reading])
		}
		switch {
		case stored != "" || err == nil:
			g.Words = append(g.Words, cmp.Or(stored, word))
			continue
		case HasOffensive(lex, typed):
			g.Unread = append(g.Unread, reason.Reason{Code: "word.offensive"})
		case strings.ContainsFunc(typed, unicode.IsLetter):
			g.Unread = append(g.Unread, reason.Reason{Code: "word.not_letters", Typed: typed})
		}
		firstErr = cmp.Or(firstErr, err)
	}
	if len(g.Words) > 0 {
		return g, nil
	}
	return g, firstErr
}
