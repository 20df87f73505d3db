package lexicon

import (
	"embed"
	"fmt"
	"sync"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

// NewestEdition numbers the built-in words. It rises with each release that changes them.
const NewestEdition = 1

// Edition returns the edition of the built-in words that the dictionary has. It is 0 for an operator's list.
func (l *Lexicon) Edition() int { return l.inside().Notes().Edition }

// AsOf returns the dictionary itself, unless it has built-in words of a later edition than the one given.
// Then it returns that edition's words and tiers, without amendments and without the words that are
// now [Lexicon.Offensive]. An edition is built on first use, and then stays in memory.
func (l *Lexicon) AsOf(edition int) *Lexicon {
	for l.Edition() > max(edition, 0) {
		l = (*Lexicon)(l.inside().Notes().Earlier())
	}
	return l
}

// withEditions makes the dictionary of one edition's list, and lets it make the one before in the same way.
func withEditions(code string, edition int, list *wordlist.List, build func(*wordlist.List) *dictionary.Dictionary) *dictionary.Dictionary {
	d := build(list)
	notes := d.Notes()
	notes.Edition = edition
	notes.Earlier = sync.OnceValue(func() *dictionary.Dictionary {
		return withEditions(code, edition-1, changed(list, readChanges(code, edition-1)), build)
	})
	return d
}

// Each file has the words in which an edition differs from the next.
//
//go:embed earlier/*.gz
var earlier embed.FS

// change gives a word another rank, which may be Absent.
type change struct {
	word string
	rank wordlist.Rank
}

// changes holds sorted changes by the length of their words.
type changes [wordlist.MaxLetters + 1][]change

func readChanges(code string, edition int) *changes {
	var all changes
	readPacked(earlier, fmt.Sprintf("earlier/%s-%d.gz", code, edition), func(word []byte, kind packed.Kind, rank wordlist.Rank) {
		if kind == packed.Absent {
			rank = wordlist.Absent
		}
		letters := utf8.RuneCount(word)
		all[letters] = append(all[letters], change{string(word), rank})
	})
	return &all
}

func changed(list *wordlist.List, all *changes) *wordlist.List {
	var words wordlist.Builder
	add := func(word string, rank wordlist.Rank) {
		if rank != wordlist.Absent {
			words.Add([]byte(word), rank)
		}
	}
	for letters, group := range all {
		table, row := list.Table(letters), 0
		for _, c := range group {
			for ; row < table.Len() && table.Word(row) <= c.word; row++ {
				if table.Word(row) != c.word {
					add(table.Word(row), table.Rank(row))
				}
			}
			add(c.word, c.rank)
		}
		for ; row < table.Len(); row++ {
			add(table.Word(row), table.Rank(row))
		}
	}
	return words.List()
}
