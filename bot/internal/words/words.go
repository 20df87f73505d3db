// Package words gives each group its own view of the dictionary.
package words

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// cachedGroups bounds the memory of amended dictionaries, each of which may
// come to hold a few graphs of its own.
const cachedGroups = 32

// plainGroups bounds the groups that are known to have amended no word.
const plainGroups = 10_000

// Dictionary is a group's dictionary of one language, at one version.
type Dictionary struct {
	*lexicon.Lexicon
	// Code is the language as it is stored with a puzzle.
	Code string
	// Version is 0 for a group that never changed a word or its language.
	Version int64
	// base has none of the group's changes, and newest is base as a new puzzle would have it.
	base, newest     *lexicon.Lexicon
	denied, heldBack []string // sorted
}

// Added reports whether a word counts only because the group allowed it.
func (d Dictionary) Added(word string) bool { return d.base != d.Lexicon && !d.base.Contains(word) }

// HeldBack reports whether the group allowed a word that does not count in this edition.
func (d Dictionary) HeldBack(word string) bool { return slices.Contains(d.heldBack, word) }

// TooNew reports whether a word came into the built-in words after this edition's puzzle was made.
func (d Dictionary) TooNew(word string) bool {
	return d.newest.Contains(word) && !d.base.Contains(word) && !d.Unwanted(word)
}

// Unwanted reports whether the bot must not bring a word up in public. A word
// that an earlier dictionary had, and this one merely lacks, is not unwanted.
func (d Dictionary) Unwanted(word string) bool {
	return d.Denied(word) || d.Offensive(word) || d.Abusive(word)
}

// Abusive reports whether some words read as hate, a threat or abuse.
func (d Dictionary) Abusive(words ...string) bool { return abuse.In(d.Language()).Words(words...) }

// Shelf is safe for concurrent use. It loads a language when that is first asked
// for, so it must not be used inside a transaction.
type Shelf struct {
	// operators is the dictionary that the bot was started with.
	operators *lexicon.Lexicon
	amended   *lru.Cache[shelfKey, Dictionary]
	// plain holds the version at which a group had amended no word, as after a change of language alone.
	plain *lru.Cache[chat.ID, int64]
}

type shelfKey struct {
	group chat.ID
	Edition
}

// Edition says which of a group's dictionaries a puzzle is played with.
type Edition struct {
	Language string
	// Shared leaves out the words that the group allowed, since other groups play the same puzzle.
	Shared bool
	// age is how many editions of the built-in words have come since the puzzle was made.
	age int
}

// AsOf returns the edition for a puzzle that was made with some edition of the built-in words.
func (e Edition) AsOf(builtIn int) Edition {
	e.age = lexicon.NewestEdition - builtIn
	return e
}

// EditionOf returns that of a day's ranked attempts.
func EditionOf(day store.Day) Edition {
	return Edition{Language: day.Language, Shared: day.League != ""}
}

// NewShelf returns a shelf that holds the operator's dictionary and the built-in ones.
func NewShelf(operators *lexicon.Lexicon) *Shelf {
	amended, _ := lru.New[shelfKey, Dictionary](cachedGroups) // fails only for a size below 1
	plain, _ := lru.New[chat.ID, int64](plainGroups)
	return &Shelf{operators, amended, plain}
}

// Base returns a language's dictionary with no group's changes. The operator's
// serves for its own language, and where none was chosen.
func (s *Shelf) Base(code string) Dictionary {
	own, builtIn := s.operators.BuiltInLanguage()
	if !builtIn {
		own, _ = lexicon.FindLanguage(s.operators.Language())
	}
	lex := s.operators
	if chosen, known := lexicon.FindLanguage(code); known && chosen != own {
		lex = chosen.Lexicon()
	}
	return Dictionary{Lexicon: lex, Code: code, base: lex, newest: lex}
}

// Amended returns an edition of the dictionary of db's group. It reads the group's words only for a version that it does not hold.
func (s *Shelf) Amended(db store.Reader, e Edition, version int64) (Dictionary, error) {
	d := s.Base(e.Language)
	d.base = d.newest.AsOf(lexicon.NewestEdition - e.age)
	d.Lexicon, d.Version = d.base, version
	if plainAt, _ := s.plain.Get(db.Group()); version == 0 || version == plainAt {
		return d, nil
	}
	key := shelfKey{db.Group(), e}
	if cached, ok := s.amended.Get(key); ok && cached.Version == version {
		return cached, nil
	}
	allowed, denied, err := Amendments(db)
	if err != nil {
		return Dictionary{}, err
	}
	if len(allowed)+len(denied) == 0 {
		s.plain.Add(db.Group(), version)
		return d, nil
	}
	slices.Sort(denied)
	if e.Shared {
		d.heldBack, allowed = allowed, nil
	}
	// A word that was allowed in one language may be a slur in another.
	allowed = slices.DeleteFunc(allowed, d.Unwanted)
	d.Lexicon, d.denied = d.base.Amend(allowed, denied), denied
	s.amended.Add(key, d)
	return d, nil
}

// Without returns the dictionary's language less some words, and with no group's changes.
func (d Dictionary) Without(denied []string) Dictionary {
	if len(denied) > 0 {
		d.Lexicon = d.base.Amend(nil, denied)
	}
	return d
}

// Denied reports whether the group has denied a word.
func (d Dictionary) Denied(word string) bool {
	_, denied := slices.BinarySearch(d.denied, word)
	return denied
}
