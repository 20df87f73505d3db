package puzzle

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestARefusedWordCannotHideInPairs(t *testing.T) {
	german, _ := lexicon.FindLanguage("de")
	lex, tried := german.Lexicon(), 0
	for word := range lex.OffensiveWords().Words(7) {
		if grid.InPairs(word) == word {
			continue
		}
		tried++
		board, err := grid.NewBoard([][]string{strings.Split(grid.InPairs(word), "")})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := HuntOn(t.Context(), lex, board, 3); !errors.Is(err, ErrOffensiveBoard) {
			t.Errorf("%v gives %v", board, err)
		}
	}
	if tried == 0 {
		t.Error("no refused word has a letter that a pair spells")
	}
}

func TestOnlyAHuntMadeWithPairsTracesThem(t *testing.T) {
	german, _ := lexicon.FindLanguage("de")
	for pairs, want := range map[bool]Refusal{true: Legal, false: NotOnBoard} {
		h := Hunt{Tiles: [][]string{{"b", "a"}, {"e", "r"}}, MinLetters: 3, Pairs: pairs}
		refusals, err := h.Judge(t.Context(), german.Lexicon(), []string{"bär"})
		if err != nil || refusals["bär"] != want || slices.Contains(h.Path("bär"), grid.Cell{Row: 1}) != pairs {
			t.Errorf("with pairs %t, got %v and the path %v (%v)", pairs, refusals, h.Path("bär"), err)
		}
	}
}
