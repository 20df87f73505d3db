package puzzle

import (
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
}

var builtIns = sync.OnceValue(func() map[*lexicon.Language]builtIn {
	all := map[*lexicon.Language]builtIn{}
	for _, language := range lexicon.Languages() {
		all[language] = builtIn{
			lists:    sync.OnceValue(func() wordLists { return builtInLists(language) }),
			everyday: sync.OnceValue(func() *lexicon.Lexicon { return onlyEveryday(language.Lexicon()) }),
		}
	}
	return all
})

// builtInOf is false for an operator's list, and for English words under another language's letters.
func builtInOf(lex *lexicon.Lexicon) (builtIn, bool) {
	language, ok := lex.BuiltInLanguage()
	return builtIns()[language], ok && language.Code() == lex.Language()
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
