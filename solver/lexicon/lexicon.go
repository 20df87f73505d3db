// Package lexicon holds the dictionaries that the solvers search: the built-in
// ones of [Languages], or any list of words in any alphabet.
//
// Words are compared in a folded form: lower case, Unicode NFC, and without the
// accents that the language drops. [Lexicon.Word] folds what a person typed; the
// methods that look a word up take it already folded.
package lexicon

import (
	"iter"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Familiarity says how well known a word is. Among words, lower is better known.
type Familiarity uint8

// The degrees of familiarity. Basic and Everyday words are both "everyday".
const (
	Unknown  = Familiarity(wordlist.Absent) // not in the dictionary
	Basic    = Familiarity(wordlist.Basic)
	Everyday = Familiarity(wordlist.Everyday)
	Familiar = Familiarity(wordlist.Familiar)
	Uncommon = Familiarity(wordlist.Uncommon)
	Rare     = Familiarity(wordlist.Rare)
)

// Lexicon is a dictionary. It is immutable and safe for concurrent use. It keeps
// the indexes that the solvers build on first use, so make one and share it.
// Use [English], [Language.Lexicon], [Load] or [New]: the zero value is not a dictionary.
type Lexicon dictionary.Dictionary

func (l *Lexicon) inside() *dictionary.Dictionary { return (*dictionary.Dictionary)(l) }

// Contains reports whether word is in the dictionary.
func (l *Lexicon) Contains(word string) bool { return l.Familiarity(word) != Unknown }

// IsEveryday reports whether word is one of those that puzzles are made of.
func (l *Lexicon) IsEveryday(word string) bool {
	familiarity := l.Familiarity(word)
	return familiarity == Basic || familiarity == Everyday
}

// Familiarity returns how well known word is.
func (l *Lexicon) Familiarity(word string) Familiarity { return Familiarity(l.inside().Rank(word)) }

// Words yields the words of one length in sorted order.
func (l *Lexicon) Words(letters int) iter.Seq[string] {
	return func(yield func(string) bool) {
		lists := l.inside().Lists()
		base, added := lists[0].Table(letters), new(wordlist.Table)
		if len(lists) > 1 {
			added = lists[1].Table(letters)
		}
		for b, a := 0, 0; b < base.Len() || a < added.Len(); {
			var word string
			if a == added.Len() || b < base.Len() && base.Word(b) < added.Word(a) {
				word, b = base.Word(b), b+1
			} else {
				word, a = added.Word(a), a+1
			}
			if !l.inside().IsDenied(word) && !yield(word) {
				return
			}
		}
	}
}

// EverydayWords yields the everyday words of one length in sorted order.
func (l *Lexicon) EverydayWords(letters int) iter.Seq[string] {
	return func(yield func(string) bool) {
		table := l.inside().Lists()[0].Table(letters) // an added word is never everyday
		for i := range table.Len() {
			if Familiarity(table.Rank(i)) <= Everyday && !l.inside().IsDenied(table.Word(i)) && !yield(table.Word(i)) {
				return
			}
		}
	}
}

// Amend returns the dictionary with some words added and others taken away, and
// leaves l as it is. The result shares the words and indexes of l, so it costs
// only as much as the changes.
//
// An added word is [Uncommon], and one that was there keeps its familiarity. A
// word in both lists is denied. Entries that are not words are ignored.
func (l *Lexicon) Amend(allow, deny []string) *Lexicon {
	letters := l.inside().Alphabet()
	allow, _ = foldAll(letters, allow)
	deny, _ = foldAll(letters, deny)
	return (*Lexicon)(l.inside().Amend(allow, deny))
}

// Language returns the code of the dictionary's language, such as "en".
func (l *Lexicon) Language() string { return l.inside().Alphabet().Language() }

// OnTiles returns a folded word as tiles spell it: without the final forms of
// Greek and Hebrew letters and, in the language "el", without accents. A board
// cannot tell apart two words that it makes equal.
func (l *Lexicon) OnTiles(word string) string { return l.inside().Alphabet().OnTiles(word) }

// Len returns the number of words.
func (l *Lexicon) Len() int { return l.inside().Len() }

// BuiltIn reports whether the words are built-in ones, amended or not.
func (l *Lexicon) BuiltIn() bool { return l.inside().Notes().Language != "" }
