// Package dictionary is the inside of a lexicon.Lexicon, which is defined on
// [Dictionary]. The solvers convert one to the other to reach the graphs and
// tries, which so stay out of the public API.
package dictionary

import (
	"sync"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/links"
	"github.com/wordbot/wordbot/solver/internal/trie"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// AnyLength stands for a word length to ask for the graph of all lengths, in
// which a step may add or remove a letter.
const AnyLength = 0

// Dictionary is a list of words, or the changes that one group made to another
// dictionary. It is safe for concurrent use, and builds each index on first use.
type Dictionary struct {
	alphabet  alphabet.Alphabet
	offensive func() *Dictionary // nil unless the words are the built-in ones
	base      *Dictionary        // nil unless amended
	words     *wordlist.List     // if amended, those added to base
	denied    map[string]bool    // those taken from base
	notes     Notes

	graphs [wordlist.MaxLetters + 1]lazy[wordGraph]
	trie   lazy[trie.Trie]
}

type wordGraph struct {
	links  *links.Graph
	denied []links.Node
}

type lazy[T any] struct {
	once  sync.Once
	value *T
}

func (l *lazy[T]) get(build func() *T) *T {
	l.once.Do(func() { l.value = build() })
	return l.value
}

// New returns a dictionary of words. Only a built-in one has offensive words.
func New(words *wordlist.List, letters alphabet.Alphabet, offensive func() *Dictionary) *Dictionary {
	return &Dictionary{alphabet: letters, words: words, offensive: offensive}
}

// Amend returns d with folded words added and taken away. A word in both lists
// is denied.
func (d *Dictionary) Amend(allow, deny []string) *Dictionary {
	if len(allow) == 0 && len(deny) == 0 {
		return d
	}
	base, accepted := d, map[string]bool{}
	if d.base != nil {
		base = d.base
		for word := range d.words.All() {
			accepted[word] = true
		}
		for word := range d.denied {
			accepted[word] = false
		}
	}
	for _, word := range allow {
		accepted[word] = true
	}
	for _, word := range deny {
		accepted[word] = false
	}

	amended := &Dictionary{alphabet: d.alphabet, base: base, denied: map[string]bool{}}
	var added []string
	for word, accept := range accepted {
		switch inBase := base.Rank(word) != wordlist.Absent; {
		case accept && !inBase:
			added = append(added, word)
		case !accept && inBase:
			amended.denied[word] = true
		}
	}
	amended.words = wordlist.New(added, func(string) wordlist.Rank { return wordlist.Uncommon })
	if base.offensive != nil {
		amended.offensive = sync.OnceValue(func() *Dictionary { return base.offensive().Amend(nil, added) })
	}
	return amended
}

// Alphabet returns the rules by which the words were folded.
func (d *Dictionary) Alphabet() alphabet.Alphabet { return d.alphabet }

// Offensive returns the refused words. There may be none.
func (d *Dictionary) Offensive() *Dictionary {
	if d.offensive == nil {
		return New(new(wordlist.List), d.alphabet, nil)
	}
	return d.offensive()
}

// Len returns the number of words.
func (d *Dictionary) Len() int {
	if d.base == nil {
		return d.words.Len()
	}
	return d.base.Len() + d.words.Len() - len(d.denied)
}

// Rank returns the rank of a word, which is Absent if d lacks it.
func (d *Dictionary) Rank(word string) wordlist.Rank {
	if rank := d.words.Rank(word); rank != wordlist.Absent || d.base == nil || d.denied[word] {
		return rank
	}
	return d.base.Rank(word)
}

// Lists returns the lists that d is made of. They share no word, and like the
// graphs and tries they still hold the denied words.
func (d *Dictionary) Lists() []*wordlist.List {
	if d.base == nil {
		return []*wordlist.List{d.words}
	}
	return []*wordlist.List{d.base.words, d.words}
}

// HasDenied reports whether any word was taken away.
func (d *Dictionary) HasDenied() bool { return len(d.denied) > 0 }

// IsDenied reports whether word was taken away.
func (d *Dictionary) IsDenied(word string) bool { return d.denied[word] }

// Graph returns the links between the words of one length, or of [AnyLength], and
// the nodes of the denied words among them. The caller must not change those.
func (d *Dictionary) Graph(letters int) (graph *links.Graph, denied []links.Node) {
	g := d.graphs[letters].get(func() *wordGraph {
		words := d.words
		if letters != AnyLength {
			words = words.OfLength(letters)
		}
		if d.base == nil {
			return &wordGraph{links: links.Build(words, letters == AnyLength)}
		}
		base, _ := d.base.Graph(letters)
		g := &wordGraph{links: base.With(words)}
		for word := range d.denied {
			if node, found := base.Find(word); found {
				g.denied = append(g.denied, node)
			}
		}
		return g
	})
	return g.links, g.denied
}

// Tries returns a trie for each of the [Dictionary.Lists].
func (d *Dictionary) Tries() []*trie.Trie {
	if d.base == nil {
		return []*trie.Trie{d.ownTrie()}
	}
	return []*trie.Trie{d.base.ownTrie(), d.ownTrie()}
}

func (d *Dictionary) ownTrie() *trie.Trie {
	return d.trie.get(func() *trie.Trie { return trie.Build(d.words, d.alphabet) })
}
