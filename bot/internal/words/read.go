package words

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Split returns the words of typed text, without any punctuation or emoji round them.
func Split(text string) []string {
	outside := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || unicode.Is(unicode.Variation_Selector, r)
	}
	var split []string
	for _, field := range lexicon.Fields(text) {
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

// ReadAll is [Read] for the words of a guess. It returns a puzzle's own words as the
// puzzle spells them, which may be by the rules of an earlier dictionary.
func ReadAll(lex *lexicon.Lexicon, guess, own []string) ([]string, error) {
	spellings := make(map[string]string, len(own))
	for _, word := range own {
		if folded, err := lex.Word(word); err == nil && spellings[folded] == "" {
			spellings[folded] = word
		}
		spellings[word] = word
	}
	read := make([]string, len(guess))
	for i, typed := range guess {
		word, err := Read(lex, typed, "cord")
		folded, _ := lex.Word(typed)
		if stored := cmp.Or(spellings[norm.NFC.String(strings.ToLower(typed))], spellings[folded]); stored != "" {
			word = stored
		} else if err != nil {
			return nil, err
		}
		read[i] = word
	}
	return read, nil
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
