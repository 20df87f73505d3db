package grid_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// BenchmarkBoards sets the count and score of dice-rolled 4x4 boards against the
// textbook search of a trie with 26 pointers a node.
func BenchmarkBoards(b *testing.B) {
	lex, boards := solvertest.BenchmarkLexicon(b), rollBoards(b, 2000)
	want, got := make([][2]int, len(boards)), make([][2]int, len(boards))
	product := func() {
		for i, board := range boards {
			listing, _ := grid.Query{Board: board, Moves: grid.Diagonal}.Tally(b.Context(), lex)
			got[i] = [2]int{listing.Count, listing.Score}
		}
	}
	tiles := make([][]string, len(boards))
	for i, board := range boards {
		tiles[i] = slices.Concat(board.Tiles()...)
	}

	atFirst := solvertest.LiveMB()
	product()
	withProduct := solvertest.LiveMB()
	textbook := newTextbook(lex)
	withBoth := solvertest.LiveMB()

	solvertest.Race(b, len(boards), func() {
		for i := range boards {
			want[i] = textbook.tally(tiles[i])
		}
	}, product)
	b.ReportMetric(withBoth-withProduct, "baseline-MB")
	b.ReportMetric(withProduct-atFirst, "product-MB")
	runtime.KeepAlive(textbook)
	if !slices.Equal(got, want) {
		b.Fatal("the product and the baseline disagree")
	}
}

// BenchmarkBatch runs "wordbot grid --batch --summary" as a user does. The whole
// process on one core is set against the textbook's scoring alone, and against
// the process on two cores.
func BenchmarkBatch(b *testing.B) {
	boards, textbook := rollBoards(b, 50_000), newTextbook(solvertest.BenchmarkLexicon(b))
	var input, want strings.Builder
	tiles := make([][]string, len(boards))
	for i, board := range boards {
		tiles[i] = slices.Concat(board.Tiles()...)
		total := textbook.tally(tiles[i])
		fmt.Fprintln(&input, strings.ReplaceAll(board.String(), "[qu]", "q"), "boggle")
		fmt.Fprintf(&want, `{"rows":4,"cols":4,"count":%d,"score":%d}`+"\n", total[0], total[1])
	}
	solvertest.RaceBatch(b, []string{"grid", "--batch", "--summary"}, input.String(), func() time.Duration {
		return solvertest.Time(func() {
			for _, board := range tiles {
				textbook.tally(board)
			}
		})
	}, func(output string) bool { return output == want.String() })
}

// BenchmarkCommand times the reading of a plain board, for a profile of a batch.
func BenchmarkCommand(b *testing.B) {
	for _, text := range []string{"pers/latg/sine/ters boggle", "PERSLATGSINETERS boggle", "pers latg sine ters boggle", "P E R S/L A T G/S I N E/T E R S boggle"} {
		b.Run(strings.ReplaceAll(text, "/", "|"), func(b *testing.B) {
			for b.Loop() {
				if _, err := grid.Parse(lexicon.English(), text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func rollBoards(b *testing.B, count int) []grid.Board {
	dice := strings.Fields(`aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
		distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz`)
	random := rand.New(rand.NewPCG(1, 1))
	boards := make([]grid.Board, count)
	for i := range boards {
		var tiles []string
		for _, die := range random.Perm(len(dice)) {
			tiles = append(tiles, strings.Replace(string(dice[die][random.IntN(6)]), "q", "qu", 1))
		}
		var err error
		if boards[i], err = grid.NewBoard(slices.Collect(slices.Chunk(tiles, 4))); err != nil {
			b.Fatal(err)
		}
	}
	return boards
}

type textbookNode struct {
	children [26]*textbookNode
	points   int32
	foundOn  int32 // the last board
}

type textbook struct {
	root       textbookNode
	neighbours [16][]int
	board      int32
	letters    [16]byte
	used       [16]bool
	total      [2]int
}

func newTextbook(lex *lexicon.Lexicon) *textbook {
	t := new(textbook)
	for letters := 3; letters <= 64; letters++ {
		for word := range lex.Words(letters) {
			node := &t.root
			for _, letter := range word {
				if node.children[letter-'a'] == nil {
					node.children[letter-'a'] = new(textbookNode)
				}
				node = node.children[letter-'a']
			}
			node.points = int32(grid.Points(word))
		}
	}
	for from := range 16 {
		for to := range 16 {
			if touches(grid.Cell{Row: from / 4, Col: from % 4}, grid.Cell{Row: to / 4, Col: to % 4}, grid.Diagonal) {
				t.neighbours[from] = append(t.neighbours[from], to)
			}
		}
	}
	return t
}

func (t *textbook) tally(tiles []string) [2]int {
	t.board, t.total = t.board+1, [2]int{}
	for cell, tile := range tiles {
		t.letters[cell] = tile[0] - 'a'
	}
	for cell, letter := range t.letters {
		if node := t.root.children[letter]; node != nil {
			t.visit(cell, node)
		}
	}
	return t.total
}

func (t *textbook) visit(cell int, node *textbookNode) {
	if t.letters[cell] == 'q'-'a' {
		if node = node.children['u'-'a']; node == nil {
			return
		}
	}
	if node.points > 0 && node.foundOn != t.board {
		node.foundOn = t.board
		t.total[0]++
		t.total[1] += int(node.points)
	}
	t.used[cell] = true
	for _, next := range t.neighbours[cell] {
		if child := node.children[t.letters[next]]; !t.used[next] && child != nil {
			t.visit(next, child)
		}
	}
	t.used[cell] = false
}

// BenchmarkGivingUp times requests that use their whole work budget.
func BenchmarkGivingUp(b *testing.B) {
	for _, h := range hopelessRequests(b) {
		b.Run(h.name, func(b *testing.B) {
			h.gaveUp() // builds the trie
			for b.Loop() {
				if !h.gaveUp() {
					b.Fatal("the search ended within its budget")
				}
			}
		})
	}
}
