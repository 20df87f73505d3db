// Package command holds what the parsers of /ladder and /grid have in common.
package command

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	maxCharacters = 6000
	// MaxWords is the most words that a command may trace or avoid.
	MaxWords = 100
)

// CheckLength refuses text that is too long to be a command.
func CheckLength(text string) error {
	if len(text) > maxCharacters*utf8.UTFMax || utf8.RuneCountInString(text) > maxCharacters {
		return textTooLong.Mistake("", Number("limit", maxCharacters))
	}
	return nil
}

// CheckCount refuses more words than a limit, with a message that has the slots
// "count" and "limit".
func CheckCount(words []string, limit int, tooMany lexicon.Message) error {
	if len(words) > limit {
		return tooMany.Mistake("", Number("count", len(words)), Number("limit", limit))
	}
	return nil
}

// Keyword returns a piece of text in the form in which it is compared with the
// names of options, which are the same in every language.
func Keyword(piece string) string { return strings.ToLower(alphabet.Bare(piece)) }

// Words folds typed words, and stops at the first that is not one.
func Words(lex *lexicon.Lexicon, typed []string) ([]string, error) {
	var words []string
	for _, piece := range typed {
		word, err := lex.Word(piece)
		if err != nil {
			return nil, err
		}
		words = append(words, word)
	}
	return words, nil
}

// WithExample gives an input error an example, unless it has one.
func WithExample(err error, example string) error {
	if mistake, ok := errors.AsType[*lexicon.InputError](err); ok && mistake.Example == "" {
		mistake.Example = example
	}
	return err
}
