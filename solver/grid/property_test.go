package grid_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func touches(a, b grid.Cell, m grid.Moves) bool {
	rows, cols := max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col)
	return max(rows, cols) == 1 && (m != grid.Sides || rows+cols == 1)
}

func mayFollow(path []grid.Cell, next grid.Cell, m grid.Moves) bool {
	if len(path) == 0 {
		return true
	}
	last := path[len(path)-1]
	straight := len(path) < 2 || next.Row-last.Row == path[1].Row-path[0].Row && next.Col-last.Col == path[1].Col-path[0].Col
	return touches(last, next, m) && !slices.Contains(path, next) && (m != grid.Lines || straight)
}

// cutTile takes what a tile spells off the front of a word.
func cutTile(word, tile string) (rest string, fits bool) {
	switch _, size := utf8.DecodeRuneInString(word); tile {
	case grid.Hole:
		return word, false
	case grid.Blank:
		return word[size:], size > 0
	}
	return strings.CutPrefix(word, tile)
}

// spells reports whether path is a legal way to trace word.
func spells(tiles [][]string, m grid.Moves, path []grid.Cell, word string) bool {
	word = strings.ReplaceAll(word, "ς", "σ")
	for i, cell := range path {
		var fits bool
		if word, fits = cutTile(word, tiles[cell.Row][cell.Col]); !fits || !mayFollow(path[:i], cell, m) {
			return false
		}
	}
	return word == ""
}

func bruteForce(tiles [][]string, m grid.Moves, path []grid.Cell, rest string) bool {
	for row := range tiles {
		for col, tile := range tiles[row] {
			next := grid.Cell{Row: row, Col: col}
			if after, fits := cutTile(rest, tile); fits && mayFollow(path, next, m) &&
				(after == "" || bruteForce(tiles, m, append(path, next), after)) {
				return true
			}
		}
	}
	return false
}

// puzzle is a board of few different tiles, and words that are often nearly on it.
type puzzle struct {
	tiles [][]string
	board grid.Board
	moves grid.Moves
	words *rapid.Generator[[]string]
}

func drawPuzzle(t *rapid.T) puzzle {
	kinds := rapid.SampledFrom([][]string{{"a", "b"}, {"a", "a", "b", "я"}, {"a", "b", "ab", "aa", "가", "b가a"}}).Draw(t, "kinds")
	tile := rapid.SampledFrom(kinds)
	rows, cols := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols")
	p := puzzle{
		tiles: rapid.SliceOfN(rapid.SliceOfN(tile, cols, cols), rows, rows).Draw(t, "tiles"),
		moves: rapid.SampledFrom([]grid.Moves{grid.Sides, grid.Diagonal, grid.Lines}).Draw(t, "moves"),
	}
	lettered := slices.Concat(p.tiles...)
	// The first tile stays, since a board of holes alone is refused.
	for _, at := range rapid.SliceOfN(rapid.IntRange(0, rows*cols-1), 0, 3).Draw(t, "holes and blanks") {
		if at > 0 {
			p.tiles[at/cols][at%cols] = rapid.SampledFrom([]string{grid.Hole, grid.Blank}).Draw(t, "mark")
		}
	}
	var err error
	if p.board, err = grid.NewBoard(p.tiles); err != nil {
		t.Fatal(err)
	}
	join := func(tiles []string) string { return strings.Join(tiles, "") }
	word := rapid.OneOf(
		rapid.Map(rapid.SliceOfN(tile, 1, 6), join),
		rapid.Map(rapid.Permutation(lettered), func(tiles []string) string { return join(tiles[:min(len(tiles), 10)]) }))
	p.words = rapid.SliceOfN(word, 0, 12)
	return p
}

func TestFindAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		words := p.words.Draw(t, "words")
		traces, err := grid.FindAll(t.Context(), p.board, p.moves, words)
		if err != nil || len(traces) != len(words) {
			t.Fatal(traces, err)
		}
		for i, trace := range traces {
			want := bruteForce(p.tiles, p.moves, nil, words[i])
			if trace.Word != words[i] || trace.GaveUp || trace.Found != want || spells(p.tiles, p.moves, trace.Path, words[i]) != want {
				t.Fatalf("got %+v, want found = %v", trace, want)
			}
		}
	})
}

// places notes each path of a word, and a path and its reverse as one.
func places(tiles [][]string, m grid.Moves, path []grid.Cell, rest string, seen map[string]bool) {
	if rest == "" {
		back := slices.Clone(path)
		slices.Reverse(back)
		seen[min(fmt.Sprint(path), fmt.Sprint(back))] = true
		return
	}
	for row := range tiles {
		for col, tile := range tiles[row] {
			next := grid.Cell{Row: row, Col: col}
			if after, fits := cutTile(rest, tile); fits && mayFollow(path, next, m) {
				places(tiles, m, append(path, next), after, seen)
			}
		}
	}
}

func TestCountsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		words := slices.DeleteFunc(p.words.Draw(t, "words"), func(word string) bool { return utf8.RuneCountInString(word) > 4 })
		counts, err := grid.CountAll(t.Context(), p.board, p.moves, words)
		if err != nil {
			t.Fatal(err)
		}
		lex, _ := lexicon.New(append(words, "zzz"), nil, "ko")
		listing, _ := grid.Query{Board: p.board, Moves: p.moves, MinLetters: 1, Count: true}.List(t.Context(), lex)
		for _, got := range counts {
			want := map[string]bool{}
			places(p.tiles, p.moves, nil, got.Word, want)
			listed := slices.ContainsFunc(listing.Words, func(e grid.Entry) bool { return e.Word == got.Word && e.Count == len(want) })
			if got.Count != len(want) || got.GaveUp || got.Found != (len(want) > 0) || listed != got.Found {
				t.Fatalf("got %+v and %+v, want %d places", got, listing, len(want))
			}
		}
	})
}

func TestListAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		words, allow, deny := p.words.Draw(t, "words"), p.words.Draw(t, "allow"), p.words.Draw(t, "deny")
		// These crowd the board's letters out of the trie's short codes.
		for letter := range rune(rapid.SampledFrom([]int{0, 29, 40, 200}).Draw(t, "other letters")) {
			words = append(words, strings.Repeat(string('一'+letter), 20))
		}
		lex, err := lexicon.New(words, nil, "ko")
		if err != nil {
			t.Fatal(err)
		}
		lex = lex.Amend(allow, deny)

		want, score := map[string]bool{}, 0
		for _, word := range slices.Concat(words, allow) {
			if !want[word] && utf8.RuneCountInString(word) >= 3 && !slices.Contains(deny, word) && bruteForce(p.tiles, p.moves, nil, word) {
				want[word], score = true, score+grid.Points(word)
			}
		}
		inOrder := slices.Sorted(maps.Keys(want))
		slices.SortStableFunc(inOrder, func(a, b string) int { return utf8.RuneCountInString(b) - utf8.RuneCountInString(a) })

		listing, err := grid.Query{Board: p.board, Moves: p.moves}.List(t.Context(), lex)
		if err != nil || listing.GaveUp || listing.Count != len(want) || listing.Score != score || len(listing.Words) != len(want) {
			t.Fatalf("got %+v, %v, want %v", listing, err, inOrder)
		}
		for i, entry := range listing.Words {
			if entry.Word != inOrder[i] || entry.Points != grid.Points(entry.Word) || !spells(p.tiles, p.moves, entry.Path, entry.Word) {
				t.Fatalf("got %+v, want %s", entry, inOrder[i])
			}
		}
		tally, err := grid.Query{Board: p.board, Moves: p.moves}.Tally(t.Context(), lex)
		if err != nil || tally.Count != len(want) || tally.Score != score || tally.Words != nil {
			t.Fatalf("the tally is %+v, %v", tally, err)
		}
	})
}

// On a board over eight tiles wide, a listing tells used tiles apart in another way.
func TestListAgreesWithFindOnLargeBoards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(2, 3).Draw(t, "rows"), rapid.IntRange(9, 200).Draw(t, "cols")
		tile := rapid.SampledFrom(strings.Split("abcdef", ""))
		tiles := rapid.SliceOfN(rapid.SliceOfN(tile, cols, cols), rows, rows).Draw(t, "tiles")
		board, _ := grid.NewBoard(tiles)

		// A walk along the board that may step back on itself.
		var words []string
		word, at := "", grid.Cell{Row: rows - 1}
		for _, move := range rapid.SliceOfN(rapid.IntRange(0, 11), 12, 24).Draw(t, "walk") {
			word += tiles[at.Row][at.Col]
			words = append(words, word)
			at = grid.Cell{Row: max(0, min(rows-1, at.Row+move%3-1)), Col: max(0, min(cols-1, at.Col+1-move/9*2))}
		}
		lex, _ := lexicon.New(words, nil, "en")
		listing, _ := grid.Query{Board: board, Moves: grid.Diagonal}.List(t.Context(), lex)
		traces, _ := grid.FindAll(t.Context(), board, grid.Diagonal, words[2:])
		for _, trace := range traces {
			listed := slices.ContainsFunc(listing.Words, func(e grid.Entry) bool {
				return e.Word == trace.Word && spells(tiles, grid.Diagonal, e.Path, e.Word)
			})
			if listed != trace.Found {
				t.Fatalf("%s: listed %v, found %v", trace.Word, listed, trace.Found)
			}
		}
	})
}
