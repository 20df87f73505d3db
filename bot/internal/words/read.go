package words

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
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
