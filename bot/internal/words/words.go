// Package words gives each group its own view of the dictionary.
package words

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// cachedGroups bounds the memory of amended dictionaries, each of which may
// come to hold a few graphs of its own.
const cachedGroups = 32

// Dictionary is a group's dictionary at one version.
type Dictionary struct {
	*lexicon.Lexicon
	// Version is 0 for a group that never changed a word.
	Version int64
	base    *lexicon.Lexicon
	denied  []string // sorted
}

// Added reports whether a word counts only because the group allowed it.
func (d Dictionary) Added(word string) bool { return d.Version != 0 && !d.base.Contains(word) }

// Unwanted reports whether the bot must not bring a word up in public. A word
// that an earlier dictionary had, and this one merely lacks, is not unwanted.
func (d Dictionary) Unwanted(word string) bool {
	_, denied := slices.BinarySearch(d.denied, word)
	return denied || d.Offensive(word)
}

// Shelf is safe for concurrent use.
type Shelf struct {
	base    *lexicon.Lexicon
	amended *lru.Cache[chat.ID, Dictionary]
}

// NewShelf returns a shelf of dictionaries that start from base.
func NewShelf(base *lexicon.Lexicon) *Shelf {
	amended, _ := lru.New[chat.ID, Dictionary](cachedGroups) // fails only for a size below 1
	return &Shelf{base, amended}
}

// For returns the dictionary of db's group. With an error it returns the base
// one, so that the solvers can go on without the database.
func (s *Shelf) For(db store.Reader) (Dictionary, error) {
	state, err := db.State()
	if err != nil || state.WordsVersion == 0 {
		return Dictionary{Lexicon: s.base}, err
	}
	if cached, ok := s.amended.Get(db.Group()); ok && cached.Version == state.WordsVersion {
		return cached, nil
	}
	allowed, denied, err := Amendments(db)
	if err != nil {
		return Dictionary{Lexicon: s.base}, err
	}
	slices.Sort(denied)
	d := Dictionary{s.base.Amend(allowed, denied), state.WordsVersion, s.base, denied}
	s.amended.Add(db.Group(), d)
	return d, nil
}
