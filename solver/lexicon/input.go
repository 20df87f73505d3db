package lexicon

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// InputError is a mistake in what a person typed. Their text is kept apart from
// the explanation, so that a caller can escape it.
type InputError struct {
	// Piece is the text at fault. It may be empty, or long.
	Piece string
	// Problem is one or more sentences, with {} where Piece goes.
	Problem string
	// Example is right text, such as "hit cog". It may be empty.
	Example string
	// Code names the [Message] that Problem was made from, and Slots fill it.
	Code  string
	Slots Slots
}

func (e *InputError) Error() string {
	message := strings.Replace(e.Problem, "{}", strconv.Quote(shorten(e.Piece)), 1)
	if e.Example != "" {
		message += " For example: " + e.Example
	}
	return message
}

// shorten cuts text that is longer than any word, to quote it in a message.
func shorten(text string) string {
	if utf8.RuneCountInString(text) <= wordlist.MaxLetters {
		return text
	}
	return string([]rune(text)[:wordlist.MaxLetters]) + "…"
}

// Doubt says that a command could be read in two ways. Only Text holds any of
// the person's own words.
type Doubt struct {
	// Taken is a sentence on how the command was read.
	Taken string
	// Other is a phrase for the other reading, such as "look for it as a word".
	// It fits after "To".
	Other string
	// Text is the command text that gets the other reading.
	Text string
	// Code names the [Message] that Taken and Other come from, and Slots fill it.
	Code  string
	Slots Slots
}

// Word folds one typed word, without the quotes or markup round it. It need not
// be in the dictionary. In the built-in German, baer gives bär and fuss fuß, but a
// word that is right as typed stays. The error is an [*InputError].
func (l *Lexicon) Word(typed string) (string, error) {
	bare := alphabet.Bare(typed)
	word, ok := l.inside().Alphabet().Word(bare)
	switch letters := utf8.RuneCountInString(word); {
	case word == "":
		return "", wordMissing.Mistake("")
	case !ok:
		return "", wordNotLetters.Mistake(shorten(bare))
	case letters > wordlist.MaxLetters:
		return "", wordTooLong.Mistake(shorten(bare), Slot{Name: "count", Number: letters}, Slot{Name: "limit", Number: wordlist.MaxLetters})
	}
	return l.intended(word), nil
}

// Fields splits typed text into words at spaces, commas, semicolons, slashes,
// bars, brackets and arrows, and strips the quotes and markup round each. It
// neither folds nor checks them.
func Fields(text string) []string {
	var words []string
	for _, field := range alphabet.Fields(text) {
		words = append(words, field.Text)
	}
	return words
}

// skipped counts the entries of a list that are not words.
type skipped struct {
	count int
	first string
}

// foldAll returns the entries that are words, folded.
func foldAll(letters alphabet.Alphabet, entries []string) ([]string, skipped) {
	words := make([]string, 0, len(entries))
	var bad skipped
	for _, entry := range entries {
		word, ok := letters.Word(entry)
		if ok && (len(word) <= wordlist.MaxLetters || utf8.RuneCountInString(word) <= wordlist.MaxLetters) {
			words = append(words, word)
			continue
		}
		if bad.count == 0 {
			bad.first = shorten(entry)
		}
		bad.count++
	}
	return words, bad
}
