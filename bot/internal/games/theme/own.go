package theme

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const ownExample = "Pets: hamster rabbit parrot ferret goldfish"

// The limits of a member's own theme.
const (
	minWords, maxWords     = 4, 10
	minLetters, maxLetters = 3, 20 // of a word
	maxTitle               = 60    // characters
	// ownWork takes about a tenth of a second.
	ownWork = 30_000_000
)

// titleEnds holds what may stand between a title and its words. The last colon counts, or without one the first line's end.
const titleEnds = ":：\n"

func isOwn(options string) bool { return strings.ContainsAny(options, titleEnds) }

func mistake(code reason.Code, word string) error {
	return reason.Mistake(reason.Reason{Code: code, Typed: word})
}

func pastLimit(code reason.Code, word string, count, limit int) error {
	return reason.Mistake(reason.Reason{Code: code, Typed: word, Count: count, Limit: limit})
}

// ownPuzzle lays the words of text such as [ownExample].
func ownPuzzle(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, text string) (Puzzle, error) {
	title, words, err := readOwn(lex, text)
	if err != nil {
		return Puzzle{}, err
	}
	made, worst, err := lay(ctx, lex, random, title, words, ownWork)
	switch {
	case made.Tiles != nil || err != nil:
		return made, err
	case worst.spellsRefused:
		return made, mistake("theme.own.spells_refused", worst.word)
	}
	return made, mistake("theme.own.traces_twice", worst.word)
}

// readOwn returns a title and folded words that are fit to show, and that nothing plainly keeps from being laid.
func readOwn(lex *lexicon.Lexicon, text string) (title string, words []string, err error) {
	title, list := cutTitle(text)
	switch {
	case !strings.ContainsFunc(title, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }):
		return "", nil, mistake("theme.own.no_title", "")
	case countLetters(title) > maxTitle:
		return "", nil, pastLimit("theme.own.long_title", "", countLetters(title), maxTitle)
	}
	if words, err = readWords(lex, list); err != nil {
		return "", nil, err
	}
	return title, words, cmp.Or(checkFitToShow(lex, title, words), checkLayable(words))
}

func checkFitToShow(lex *lexicon.Lexicon, title string, words []string) error {
	var inTitle []string
	for _, typed := range strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) }) {
		word, _ := lex.Word(typed) // what is no word is neither offensive nor an answer
		inTitle = append(inTitle, word)
	}
	switch {
	case slices.ContainsFunc(slices.Concat(inTitle, words), lex.Offensive):
		return reason.Offensive()
	case abuse.In(lex.Language()).TitledList(title, words):
		return reason.Abusive()
	}
	if i := slices.IndexFunc(words, func(word string) bool { return slices.Contains(inTitle, word) }); i >= 0 {
		return mistake("theme.own.in_title", words[i])
	}
	return nil
}

// checkLayable refuses the words that would trace twice however they lay.
func checkLayable(words []string) error {
	if letters := countLetters(words...); letters > maxRows*maxCols {
		longest := slices.MaxFunc(words, func(a, b string) int { return countLetters(a) - countLetters(b) })
		return pastLimit("theme.own.many_letters", longest, letters, maxRows*maxCols)
	}
	switch palindromes := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return puzzle.Backwards(word) != word }); {
	case len(palindromes) == 1:
		return mistake("theme.own.palindrome", palindromes[0])
	case len(palindromes) > 1:
		return reason.Mistake(reason.Reason{Code: "theme.own.palindromes", Word: strings.Join(palindromes, ", ")})
	}
	for _, word := range words {
		for _, other := range words {
			if other != word && puzzle.LiesIn(word, other) {
				return reason.Mistake(reason.Reason{Code: "theme.own.inside", Word: word, Other: other})
			}
		}
	}
	return nil
}
