package trie

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Symbols is the number of different symbols, and so of a node's children.
const Symbols = 32

// escapes is how many symbols begin a longer code, in an alphabet that has more
// letters than there are symbols.
const escapes = 4

// code spells each letter of an alphabet as one or more symbols. No spelling is
// the start of another, but letters that are one on a tile share theirs.
type code struct {
	ascii [utf8.RuneSelf][]byte
	other map[rune][]byte
	// lengths has the number of symbols in a spelling, by its first.
	lengths  [Symbols]uint8
	tiles    alphabet.Alphabet
	respells bool
}

// newCode gives the commonest letters one symbol each.
func newCode(words *wordlist.List, tiles alphabet.Alphabet) *code {
	var asciiUses [utf8.RuneSelf]int
	uses, c := map[rune]int{}, &code{other: map[rune][]byte{}, tiles: tiles}
	for word := range words.All() {
		for _, letter := range word {
			if letter < utf8.RuneSelf {
				asciiUses[letter]++
			} else {
				onTile := tiles.TileLetter(letter)
				uses[onTile]++
				c.respells = c.respells || onTile != letter
			}
		}
	}
	for letter, count := range asciiUses {
		if count > 0 {
			uses[rune(letter)] = count
		}
	}
	letters := slices.SortedFunc(maps.Keys(uses), func(a, b rune) int {
		return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b))
	})

	short, perEscape := Symbols, 1
	if len(letters) > Symbols {
		short = Symbols - escapes
		for short+escapes*perEscape < len(letters) {
			perEscape *= Symbols
		}
	}
	for i, letter := range letters {
		spelling := []byte{byte(i)}
		if n := i - short; n >= 0 {
			spelling[0] = byte(short + n/perEscape)
			for unit := perEscape / Symbols; unit > 0; unit /= Symbols {
				spelling = append(spelling, byte(n/unit%Symbols))
			}
		}
		c.lengths[spelling[0]] = uint8(len(spelling))
		if letter < utf8.RuneSelf {
			c.ascii[letter] = spelling
		} else {
			c.other[letter] = spelling
		}
	}
	return c
}

// Respells reports whether any word is written otherwise than on tiles.
func (c *code) Respells() bool { return c.respells }

// AppendSymbols appends the spelling of text. It fails, and appends nothing, if
// text has a letter that no word has.
func (c *code) AppendSymbols(symbols []byte, text string) ([]byte, bool) {
	before := len(symbols)
	for _, letter := range text {
		var spelling []byte
		if letter < utf8.RuneSelf {
			spelling = c.ascii[letter]
		} else {
			spelling = c.other[c.tiles.TileLetter(letter)]
		}
		switch len(spelling) {
		case 0:
			return symbols[:before], false
		case 1:
			symbols = append(symbols, spelling[0])
		default:
			symbols = append(symbols, spelling...)
		}
	}
	return symbols, true
}
