// Package abuse judges whether what a member typed reads as hate, a threat or abuse, before the
// bot shows it to others. It looks words up in the lists of a language and of English, and
// has a few rules on how they combine. The cost of judging is linear in the text.
package abuse

import (
	"sync"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Judge reads one language, and English. It is immutable and safe for concurrent use.
type Judge struct {
	lex   *lexicon.Lexicon
	terms trie
	// share holds how often each letter comes on a board that is filled at random.
	share map[byte]float64
}

var judges = func() map[string]func() *Judge {
	all := map[string]func() *Judge{}
	for _, language := range lexicon.Languages() {
		all[language.Code()] = sync.OnceValue(func() *Judge { return load(language) })
	}
	return all
}()

// In returns the judge of a language, or that of English if the language has no lists. The first call loads them.
func In(code string) *Judge {
	if judge, ok := judges[code]; ok {
		return judge()
	}
	return judges["en"]()
}

// kind says which lists a term is on, with a bit for each.
type kind uint16

const (
	hate      kind = 1 << iota // a name or a slogan of hate
	obscenity                  // a slur or an obscenity that the dictionary refuses
	rape                       // counts alone only as a word, since boards often hold it by chance
	violence
	insult // or a sexual word
	slight // a word that is hostile only when it is said of a group
	group  // a protected group
	person // other people, and places where they gather
	firstName
	surname     // a real one that is also a listed word
	givenName   // the same
	link        // a short word that may join two others
	idiom       // an innocent phrase that is made of listed words
	native      // a term of the judge's language, if that is not English
	falseFriend // an English term that means something else in the judge's language
)

func (k kind) is(other kind) bool { return k&other != 0 }

// combine reports whether two terms read as abuse together, in either order.
func combine(a, b kind) bool { return aimsAt(a, b) || aimsAt(b, a) }

// isGrave reports whether two terms are violence and a protected group, which are looked for further apart.
func isGrave(a, b kind) bool { return a.is(violence) && b.is(group) || b.is(violence) && a.is(group) }

func aimsAt(word, target kind) bool {
	if word.is(falseFriend) && target.is(native) {
		return false
	}
	return word.is(violence|insult) && target.is(group|person|firstName) || word.is(slight) && target.is(group)
}
