package puzzle

import (
	"context"
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// builtIn holds what is derived from one built-in dictionary, each part on first use.
type builtIn struct {
	lists func() wordLists
	// everyday has the everyday words on their own. A board is searched for them
	// several times as fast as for all words.
	everyday func() *lexicon.Lexicon
	// withoutGrim and dailyDecks, which is by length, serve only a group that has changed no word.
	withoutGrim func() *lexicon.Lexicon
	dailyDecks  map[int]func() (*deck, error)
}

// builtIns is filled by init, since the functions in it refer back to it.
var builtIns = map[*lexicon.Language]builtIn{}

func init() {
	for _, language := range lexicon.Languages() {
		dailyDeck := func(letters int) func() (*deck, error) {
			// Other groups may wait for the deck, so one group's context must not pause or end its making.
			return sync.OnceValues(func() (*deck, error) {
				return newDeck(context.Background(), newWordFilter(language.Lexicon()), letters, false)
			})
		}
		builtIns[language] = builtIn{
			withoutGrim: sync.OnceValue(func() *lexicon.Lexicon { return denyGrim(language.Lexicon(), nil) }),
			dailyDecks:  map[int]func() (*deck, error){4: dailyDeck(4), 5: dailyDeck(5)},
			lists:       sync.OnceValue(func() wordLists { return builtInLists(language) }),
			everyday:    sync.OnceValue(func() *lexicon.Lexicon { return onlyEveryday(language.Lexicon()) }),
		}
	}
}

// builtInOf is false for an operator's list, and for English words under another language's letters.
func builtInOf(lex *lexicon.Lexicon) (builtIn, bool) {
	language, ok := lex.BuiltInLanguage()
	return builtIns[language], ok && language.Code() == lex.Language()
}

// unamended is [builtInOf] for a dictionary in which no word was allowed or denied.
func unamended(lex *lexicon.Lexicon) (builtIn, bool) {
	language, ok := lex.BuiltInLanguage()
	return builtIns[language], ok && lex == language.Lexicon()
}

// builtInLists joins the labels that a language's dictionary carries to those in its folder.
func builtInLists(language *lexicon.Language) wordLists {
	lex := language.Lexicon()
	var crude []string
	for letters := 1; letters <= maxHuntSize*maxHuntSize; letters++ {
		crude = slices.AppendSeq(crude, lex.CrudeWords().Words(letters))
	}
	lists := readWordLists(language.Code(), slices.Collect(lex.GrimWords()), crude)
	lists.withoutQ = !language.HasQUTile()
	return lists
}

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
