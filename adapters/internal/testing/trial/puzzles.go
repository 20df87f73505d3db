package trial

import (
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// board holds some 350 words.
	board = "hear/tlin/some/cdaw"
	// countdown is the bot's wait before a hunt takes guesses.
	countdown = 10 * time.Second
)

// wordsButOne leaves out one everyday word of a board, since a hunt ends once they are all found.
func wordsButOne(r *run, board string) (words []string) {
	lex := lexicon.English()
	q, err := grid.Parse(lex, board+" boggle")
	r.must(err)
	listing, err := q.List(r.ctx, lex)
	r.must(err)
	for _, entry := range listing.Words {
		words = append(words, entry.Word)
	}
	if i := slices.IndexFunc(words, lex.IsEveryday); i >= 0 {
		words = slices.Delete(words, i, i+1)
	}
	return words
}

func shortestLadder(from, to string) []string {
	return solveLadder(ladder.Query{From: strings.ToLower(from), To: strings.ToLower(to)}).Path
}

// relayLadders have three letters, so that none is refused for sharing an end with a daily.
// There are many, since a group's relays may not overlap.
func relayLadders() (ladders [][]string) {
	for _, ends := range []string{
		"cat dog", "pig sty", "tea pot", "ape man", "wet dry", "eye lid", "boy men", "fox den", "sun hat", "ice tea",
		"owl bat", "jam bun", "red gum", "ski fun", "key hut", "mud spa", "oak fir", "zip fly", "egg pan", "van bus",
	} {
		from, to, _ := strings.Cut(ends, " ")
		ladders = append(ladders, shortestLadder(from, to))
	}
	return ladders
}
