package trie

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Symbols is the number of different symbols, and so of a node's children.
const Symbols = 32

// escapes is how many symbols begin a longer code, in an alphabet that has more
// letters than there are symbols.
const escapes = 4

// A word's closing ς is spelled as σ, which is what a tile holds.
const sigma, finalSigma = 'σ', 'ς'

// code spells each letter of an alphabet as one or more symbols. No spelling is
// the start of another.
type code struct {
	ascii [utf8.RuneSelf][]byte
	other map[rune][]byte
}

// newCode gives the commonest letters one symbol each.
func newCode(words *wordlist.List) *code {
	var asciiUses [utf8.RuneSelf]int
	uses := map[rune]int{}
	for word := range words.All() {
		for _, letter := range word {
			if letter < utf8.RuneSelf {
				asciiUses[letter]++
			} else {
				uses[letter]++
			}
			if letter == finalSigma {
				uses[sigma]++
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
	c := &code{other: map[rune][]byte{}}
	for i, letter := range letters {
		spelling := []byte{byte(i)}
		if n := i - short; n >= 0 {
			spelling[0] = byte(short + n/perEscape)
			for unit := perEscape / Symbols; unit > 0; unit /= Symbols {
				spelling = append(spelling, byte(n/unit%Symbols))
			}
		}
		if letter < utf8.RuneSelf {
			c.ascii[letter] = spelling
		} else {
			c.other[letter] = spelling
		}
	}
	return c
}

// AppendSymbols appends the spelling of text. It fails, and appends nothing, if
// text has a letter that no word has.
func (c *code) AppendSymbols(symbols []byte, text string) ([]byte, bool) {
	before := len(symbols)
	for at, letter := range text {
		var spelling []byte
		switch {
		case letter < utf8.RuneSelf:
			spelling = c.ascii[letter]
		case text[at:] == string(finalSigma):
			spelling = c.other[sigma]
		default:
			spelling = c.other[letter]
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
