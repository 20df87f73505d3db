package puzzle

import (
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// everydayByLanguage holds the everyday words of built-in dictionaries on their own.
// A board is searched for them several times as fast as for all words.
var everydayByLanguage = map[string]func() *lexicon.Lexicon{
	"en": sync.OnceValue(func() *lexicon.Lexicon { return onlyEveryday(lexicon.English()) }),
}

// everydayWordsOf returns a dictionary that has all of lex's everyday words that fit
// on a board. It may have others, such as those that a group denied.
func everydayWordsOf(lex *lexicon.Lexicon) *lexicon.Lexicon {
	if everyday := everydayByLanguage[lex.Language()]; everyday != nil && lex.BuiltIn() {
		return everyday()
	}
	return lex
}

func onlyEveryday(lex *lexicon.Lexicon) *lexicon.Lexicon {
	var words []string
	for letters := minHuntLetters; letters <= maxHuntSize*maxHuntSize; letters++ {
		words = slices.AppendSeq(words, lex.EverydayWords(letters))
	}
	everyday, err := lexicon.New(words, nil, lex.Language())
	if err != nil { // there are no words
		return lex
	}
	return everyday
}
