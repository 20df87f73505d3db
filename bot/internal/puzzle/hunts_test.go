package puzzle

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

// checkHunt tests what every new hunt promises.
func checkHunt(t *testing.T, lex *lexicon.Lexicon, h Hunt, shape boardShape, words span) {
	t.Helper()
	board, err := grid.NewBoard(h.Tiles)
	if err != nil || !slices.Equal(shapeOf(h.Tiles), shape) || slices.Contains(slices.Concat(h.Tiles...), "q") {
		t.Fatalf("bad board %v (%v)", h.Tiles, err)
	}
	listing, err := grid.Query{Board: board, Moves: grid.Diagonal}.List(t.Context(), lex)
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	used := map[grid.Cell]bool{}
	for _, entry := range listing.Words {
		if newWordFilter(lex).canAsk(entry.Word) && utf8.RuneCountInString(entry.Word) >= h.MinLetters {
			want = append(want, entry.Word)
			for _, cell := range entry.Path {
				used[cell] = true
			}
		}
	}
	if diff := cmp.Diff(want, h.Everyday); diff != "" {
		t.Fatalf("%v: %s", board, diff)
	}
	if len(want) < words.least || len(want) > words.most || utf8.RuneCountInString(want[0]) < 7 || len(used) != len(shape.cells()) {
		t.Errorf("%v: %d words on %d tiles, the longest %s", board, len(want), len(used), want[0])
	}
	if offensive, err := (grid.Query{Board: board, Moves: grid.Diagonal}).Tally(t.Context(), lex.OffensiveWords()); err != nil || offensive.Count > 0 {
		t.Errorf("%v holds %d offensive words (%v)", board, offensive.Count, err)
	}
}

func TestEveryWeeklyShapeMakesABoard(t *testing.T) {
	lex := lexicon.English()
	for _, shape := range weeklyShapes {
		h, err := makeHunt(t.Context(), lex, fixedRandom(), shapedTarget(shape))
		if err != nil {
			t.Fatalf("%v: %v", shape, err)
		}
		checkHunt(t, lex, h, shape, span{25, 100})
		board, err := grid.NewBoard(h.Tiles)
		if err != nil {
			t.Fatal(err)
		}
		if pasted, err := grid.Parse(lex, board.String()); err != nil || !cmp.Equal(pasted.Board.Tiles(), h.Tiles) {
			t.Errorf("%v is read back as %v (%v)", board, pasted.Board, err)
		}
	}
}

func TestDailyHuntIsRepeatableAndHonoursDeniedWords(t *testing.T) {
	lex := lexicon.English()
	first, err := DailyHunt(t.Context(), lex, "seed", day(0), nil)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := DailyHunt(t.Context(), lex, "seed", day(0), nil); err != nil || !cmp.Equal(first, again) {
		t.Errorf("got %v (%v), then %v", first.Tiles, err, again.Tiles)
	}
	amended := lex.Amend(nil, first.Everyday)
	h, err := DailyHunt(t.Context(), amended, "seed", day(0), nil)
	if err != nil {
		t.Fatal(err)
	}
	checkHunt(t, amended, h, fullSquare(4), span{25, 70})
	if slices.ContainsFunc(h.Everyday, first.IsEveryday) {
		t.Errorf("%v uses one of %v", h.Everyday, first.Everyday)
	}
}

func TestDailyHuntsFromOperatorsLists(t *testing.T) {
	for _, worst := range []lexicon.Familiarity{lexicon.Basic, lexicon.Rare} {
		lex := cyrillic(t, worst)
		for offset := range 5 {
			h, err := DailyHunt(t.Context(), lex, "seed", day(offset), nil)
			if err != nil {
				t.Fatal(err)
			}
			checkHunt(t, lex, h, shapeOf(h.Tiles), span{25, 100})
		}
	}
}

func TestNewHunt(t *testing.T) {
	lex := lexicon.English()
	for size, shortest := range map[int][]int{4: {3, 4, 5, 6}, 5: {3, 5}, 6: {3, 6}} {
		for _, letters := range shortest {
			counts := map[Difficulty]int{}
			for _, difficulty := range []Difficulty{Easy, Hard} {
				spec := HuntSpec{Difficulty: difficulty, Size: size, MinLetters: letters}
				allowed, _ := spec.spans()
				random := fixedRandom()
				for range 3 { // the difficulty is only an aim, which one board may miss
					h, err := NewHunt(t.Context(), lex, random, spec)
					if err != nil || h.MinLetters != letters {
						t.Fatalf("%+v: got %+v (%v)", spec, h, err)
					}
					checkHunt(t, lex, h, fullSquare(size), allowed)
					counts[difficulty] += len(h.Everyday)
				}
			}
			if counts[Easy] <= counts[Hard] {
				t.Errorf("size %d, %d letters: easy has %d words and hard %d", size, letters, counts[Easy], counts[Hard])
			}
		}
	}
	for _, spec := range []HuntSpec{{Size: 3, MinLetters: 3}, {Size: 7, MinLetters: 3}, {Size: 4}, {Size: 4, MinLetters: 7}} {
		if _, err := NewHunt(t.Context(), lex, fixedRandom(), spec); err == nil {
			t.Errorf("%+v was accepted", spec)
		}
	}
}

func TestHuntOn(t *testing.T) {
	for _, c := range []struct {
		board      string
		minLetters int
		want       string
		err        error
	}{
		{board: "co/ld", minLetters: 3, want: "cold old"},
		{board: "co/ld", minLetters: 4, want: "cold"},
		{board: "wi/sx", minLetters: 4, err: ErrNoWords},
		{board: "ya/wl", minLetters: 4, want: "waly yawl"},
		{board: rot13.Rotate("sh/px"), minLetters: 3, err: ErrOffensiveBoard},
		{board: rot13.Rotate("jbt/kkk"), minLetters: 3, err: ErrOffensiveBoard},
		{board: "go/ww", minLetters: 3, want: "wow"},
	} {
		var tiles [][]string
		for row := range strings.SplitSeq(c.board, "/") {
			tiles = append(tiles, strings.Split(row, ""))
		}
		board, err := grid.NewBoard(tiles)
		if err != nil {
			t.Fatal(err)
		}
		h, err := HuntOn(t.Context(), lexicon.English(), board, c.minLetters)
		if got := strings.Join(h.Everyday, " "); !errors.Is(err, c.err) || got != c.want {
			t.Errorf("%+v: got %q (%v)", c, got, err)
		}
	}
}

func TestSpellPutsQUOnOneTile(t *testing.T) {
	for word, want := range map[string][]string{"squid": {"s", "qu", "i", "d"}, "año": {"a", "ñ", "o"}, "qat": nil} {
		if got, ok := spell(word); !slices.Equal(got, want) || ok != (want != nil) {
			t.Errorf("spell(%s) = %v, %t", word, got, ok)
		}
	}
}
