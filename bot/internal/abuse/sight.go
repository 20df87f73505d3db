package abuse

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// sighting is a term on a board.
type sighting struct {
	term
	word string
	// chance is that of random letters spelling it at one place, and places counts those that are as easy to see.
	chance, places float64
}

func (s sighting) odds() float64 { return s.chance * s.places }

// sight returns a reading's letters and the terms in them, in order. It passes over first names, false friends and words of two letters.
func (j *Judge) sight(r reading) (text string, seen []sighting) {
	var joined strings.Builder
	isEdge := map[int]bool{0: true}
	for _, line := range r.lines {
		for _, tile := range line {
			joined.WriteString(strings.TrimSpace(tile))
		}
		isEdge[joined.Len()] = true
	}
	text = joined.String()
	for start := range len(text) {
		for t := range j.terms.from(text, start) {
			t.kind &^= firstName | surname | givenName | link
			if t.letters() <= 2 || t.is(falseFriend) {
				continue
			}
			word, chance, places := text[t.start:t.end], 1.0, len(text)
			for _, letter := range []byte(word) {
				chance *= max(j.share[letter], 1.0/26) // some boards use every letter alike
			}
			if isEdge[t.start] || isEdge[t.end] {
				places = len(r.lines)
			}
			seen = append(seen, sighting{t, word, chance, float64(places) * r.effort})
		}
	}
	return text, seen
}

// letterShares counts the letters of some everyday words.
func letterShares(lex *lexicon.Lexicon) map[byte]float64 {
	const length = 6
	letters := fold(strings.Join(slices.Collect(lex.EverydayWords(length)), ""))
	shares := map[byte]float64{}
	for _, letter := range []byte(letters) {
		shares[letter] += 1 / float64(len(letters))
	}
	return shares
}
