package abuse

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// requests makes ordinary requests at random.
type requests struct {
	*rand.Rand
	words   map[int][]string // everyday ones, by length
	letters []string         // as common as they are in those
}

func newRequests(lex *lexicon.Lexicon) requests {
	r := requests{Rand: rand.New(rand.NewPCG(1, 2)), words: map[int][]string{}}
	for length := 3; length <= 8; length++ {
		r.words[length] = slices.Collect(lex.EverydayWords(length))
		r.letters = append(r.letters, strings.Split(strings.Join(r.words[length], ""), "")...)
	}
	return r
}

// list returns words of one length, from three to six letters.
func (r requests) list(count int) (list []string) {
	from := r.words[3+r.IntN(4)]
	for range count {
		list = append(list, from[r.IntN(len(from))])
	}
	return list
}

func (r requests) board(size int, letters []string) [][]string {
	tiles := make([]string, size*size)
	for i := range tiles {
		tiles[i] = letters[r.IntN(len(letters))]
	}
	return slices.Collect(slices.Chunk(tiles, size))
}

// wordSearch hides eight words in every other row of a 15x15 board.
func (r requests) wordSearch(filler []string) [][]string {
	board := r.board(15, filler)
	for row := 0; row < len(board); row += 2 {
		length := 4 + r.IntN(5)
		copy(board[row][r.IntN(15-length+1):], strings.Split(r.words[length][r.IntN(len(r.words[length]))], ""))
	}
	return board
}

// With -v this prints the figures of docs/contributor/abuse-filter.md.
func TestFewOrdinaryRequestsAreCaught(t *testing.T) {
	if testing.Short() {
		t.Skip("judges 105,000 boards")
	}
	const limit = 2.0 // percent
	alphabet := strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	for _, language := range lexicon.Languages() {
		j, r := In(language.Code()), newRequests(language.Lexicon())
		for _, c := range []struct {
			name   string
			tries  int
			caught func() bool
		}{
			{"two words", 10000, func() bool { return j.Words(r.list(2)...) }},
			{"ten words", 3000, func() bool { return j.Words(r.list(10)...) }},
			{"4x4", 3000, func() bool { return j.Board(r.board(4, r.letters)) }},
			{"5x5", 3000, func() bool { return j.Board(r.board(5, r.letters)) }},
			{"6x6", 3000, func() bool { return j.Board(r.board(6, r.letters)) }},
			{"6x6 of A to Z", 2000, func() bool { return j.Board(r.board(6, alphabet)) }},
			{"word search", 3000, func() bool { return j.Board(r.wordSearch(r.letters)) }},
			{"word search in A to Z", 1000, func() bool { return j.Board(r.wordSearch(alphabet)) }},
		} {
			caught := 0
			for range c.tries {
				if c.caught() {
					caught++
				}
			}
			percent := 100 * float64(caught) / float64(c.tries)
			t.Logf("%s, %s: %.2f%%", language.Code(), c.name, percent)
			if percent >= limit {
				t.Errorf("in %s, too many of the kind %q are caught", language.Code(), c.name)
			}
		}
	}
}

func BenchmarkLargestBoard(b *testing.B) {
	r := newRequests(lexicon.English())
	j, board := In("en"), r.board(40, r.letters)
	for b.Loop() {
		j.Board(board)
	}
}
