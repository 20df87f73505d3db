package words

import (
	"errors"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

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
