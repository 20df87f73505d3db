package theme

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
	"golang.org/x/text/unicode/norm"
)

const ownExample = "Pets: hamster rabbit parrot ferret goldfish"

// The limits of a member's own theme.
const (
	minWords, maxWords     = 4, 10
	minLetters, maxLetters = 3, 20 // of a word
	maxTitle               = 60    // characters
	// ownWork takes about a fifth of a second.
	ownWork = 60_000_000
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

// cutTitle returns the title on one line, without what cannot be seen, would turn the text round, or piles marks on a letter.
func cutTitle(text string) (title, words string) {
	text = strings.ReplaceAll(text, "：", ":")
	title, words, _ = strings.Cut(text, "\n")
	if colon := strings.LastIndex(text, ":"); colon >= 0 {
		title, words = text[:colon], text[colon+1:]
	}
	const joiner, blankBraille, maxMarks = '\u200d', '\u2800', 2
	marks := 0
	title = strings.Map(func(r rune) rune {
		if marks++; !unicode.IsMark(r) {
			marks = 0
		}
		unseen := !unicode.IsGraphic(r) || r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
		if marks > maxMarks || unseen && !unicode.IsSpace(r) && r != joiner { // the joiner holds an emoji together
			return -1
		}
		return r
	}, norm.NFC.String(title))
	return strings.Join(strings.Fields(title), " "), words
}

// readWords passes over a list's numbers and bullets, and a word that comes again.
func readWords(lex *lexicon.Lexicon, list string) (words []string, _ error) {
	for _, typed := range lexicon.Fields(list) {
		if !strings.ContainsFunc(typed, unicode.IsLetter) {
			continue
		}
		word, err := lex.Word(strings.TrimFunc(typed, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) }))
		switch letters := countLetters(word); {
		case err != nil || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
			return nil, mistake("theme.own.not_letters", typed)
		case letters < minLetters:
			return nil, pastLimit("theme.own.short_word", typed, letters, minLetters)
		case letters > maxLetters:
			return nil, pastLimit("theme.own.long_word", typed, letters, maxLetters)
		case !slices.Contains(words, word):
			words = append(words, word)
		}
	}
	if len(words) < minWords {
		return nil, pastLimit("theme.own.few_words", "", len(words), minWords)
	} else if len(words) > maxWords {
		return nil, pastLimit("theme.own.many_words", "", len(words), maxWords)
	}
	return words, nil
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
	for _, word := range words {
		letters := []rune(word)
		slices.Reverse(letters)
		backwards := string(letters)
		if backwards == word {
			return mistake("theme.own.palindrome", word)
		}
		for _, other := range words {
			if other != word && (strings.Contains(other, word) || strings.Contains(other, backwards)) {
				return reason.Mistake(reason.Reason{Code: "theme.own.inside", Word: word, Other: other})
			}
		}
	}
	return nil
}
