package puzzle

import (
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// everydayWordsOf returns a dictionary that has all of lex's everyday words that fit
// on a board. It may have others, such as those that a group denied.
func everydayWordsOf(lex *lexicon.Lexicon) *lexicon.Lexicon {
	if own, ok := builtInOf(lex); ok {
		return own.everyday()
	}
	return lex
}

func onlyEveryday(lex *lexicon.Lexicon) *lexicon.Lexicon {
	var words []string
	for letters := minHuntLetters; letters <= maxHuntSize*maxHuntSize; letters++ {
		words = slices.AppendSeq(words, lex.EverydayWords(letters))
	}
	everyday, _ := lexicon.New(words, nil, lex.Language()) // a dictionary's own words and language cannot be refused
	return everyday
}
