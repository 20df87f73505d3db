package words

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
	"golang.org/x/text/unicode/norm"
)

// Split returns the words of typed text, without any punctuation or emoji round them.
func Split(text string) []string {
	outside := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || unicode.Is(unicode.Variation_Selector, r)
	}
	var split []string
	spaced := strings.Map(func(r rune) rune {
		if r == '…' || unicode.Is(unicode.Terminal_Punctuation, r) {
			return ' '
		}
		return r
	}, text)
	for _, field := range lexicon.Fields(spaced) {
		if word := strings.TrimFunc(field, outside); word != "" {
			split = append(split, word)
		}
	}
	return split
}

// SaysOff reports whether text is a way of turning a setting off.
func SaysOff(text string) bool {
	return slices.Contains([]string{"off", "stop", "none", "never"}, strings.ToLower(strings.TrimRight(text, ".! ")))
}

// Read folds one typed word. If it is no word, the error shows example as one that is.
func Read(lex *lexicon.Lexicon, typed, example string) (string, error) {
	word, err := lex.Word(typed)
	if bad, ok := errors.AsType[*lexicon.InputError](err); ok {
		bad.Example = example
	}
	if lex.Offensive(word) {
		return "", reason.Offensive()
	}
	return word, err
}

// HasOffensive reports whether any run of letters in text is an offensive word.
func HasOffensive(lex *lexicon.Lexicon, text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
		if word, err := lex.Word(run); err == nil && lex.Offensive(word) {
			return true
		}
	}
	return false
}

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
		// MASSE may be typed for MAßE, but MAßE is meant as it stands.
		for _, reading := range lex.Readings(folded) {
			if !lex.Contains(folded) || strings.Count(reading, "ß") >= strings.Count(folded, "ß") {
				stored = cmp.Or(stored, spellings[reading])
			}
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
