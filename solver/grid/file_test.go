package grid_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestParseFile(t *testing.T) {
	for _, tc := range []struct{ file, text, want string }{
		{"pin\r\neat\r\nrsx\r\n", "", "pin/eat/rsx"},
		{"pin\neat\n", "pie tan boggle +count", "pin/eat find pie tan diagonal +count"},
		{"pin\neat\n", "find lines", "pin/eat find lines"},
		{"pin\neat\n\nhot pie\ntin\n", "pin tan lines", "pin/eat find hotpie tin pin tan lines"},
		{"Puzzle\n\npin\neat\n", "pie", "pin/eat find pie"},
		{"Our puzzle,,\n,,\np,i,n\ne,a,t\n", "", "pin/eat"},
		{"pin\neat\nboggle min 4\n", "lines", "pin/eat lines min 4"},
		{"owlsx\nbatqz\n\nowl\nfind\nbat\n", "", "owlsx/batqz find owl find bat"},
		{os(100) + "\n", "", os(100) + "/"},
	} {
		if q, err := grid.ParseFile(lexicon.English(), tc.file, tc.text); err != nil || q.String() != tc.want {
			t.Errorf("%q with %q: got %q, %v", tc.file, tc.text, q, err)
		}
	}
}

func TestLargeFilesAreSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []grid.Cell{{Row: 200, Col: 200}, {Row: 2, Col: 5000}, {Row: 3000, Col: 9}} {
		var rows, bank []string
		for range size.Row {
			row := make([]byte, size.Col)
			for i := range row {
				row[i] = byte('a' + random.IntN(26))
			}
			rows = append(rows, string(row))
		}
		for range 1000 {
			bank = append(bank, rows[random.IntN(size.Row)][random.IntN(size.Col-7):][:8])
		}
		q, err := grid.ParseFile(lexicon.English(), strings.Join(rows, "\n")+"\n\n"+strings.Join(bank, "\n"), "lines")
		if err != nil || q.Board.String() != strings.Join(rows, "/") || !slices.Equal(q.Words, bank) || q.Doubt != nil {
			t.Fatalf("%v: got %d rows and %d words, %v", size, q.Board.Rows(), len(q.Words), err)
		}
		traces, err := grid.FindAll(t.Context(), q.Board, q.Moves, q.Words)
		tiles := q.Board.Tiles()
		if err != nil || slices.ContainsFunc(traces, func(trace grid.Trace) bool { return !spells(tiles, q.Moves, trace.Path, trace.Word) }) {
			t.Errorf("%v: a word was missed, or %v", size, err)
		}
	}
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	for code, file := range map[string]string{
		"board_missing":        "\n",
		"too_many_tiles":       strings.Repeat(os(501)+"\n", 500),
		"too_many_to_trace":    "ab\ncd\n\n" + strings.Repeat("abd\n", 5001),
		"too_many_letters":     strings.Repeat(os(1000)+"\n", 601),
		"board_file_too_large": strings.Repeat(" ", grid.MaxFileBytes+1),
	} {
		_, err := grid.ParseFile(lexicon.English(), file, "")
		if mistake, ok := errors.AsType[*lexicon.InputError](err); !ok || mistake.Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestEachMessageHasItsOwnCode(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, m := range grid.Messages() {
		if seen[m.Code] {
			t.Errorf("%+v", m)
		}
		seen[m.Code] = true
	}
}

func FuzzParseFile(f *testing.F) {
	for _, table := range []map[string][]string{pastedBoards(), pastedBanks()} {
		for _, file := range slices.Concat(slices.Collect(maps.Values(table))...) {
			f.Add(file, "pie lines")
		}
	}
	f.Fuzz(func(t *testing.T, file, text string) {
		q, err := grid.ParseFile(lexicon.English(), file, text)
		if err != nil {
			solvertest.CheckMistake(t, err, grid.Messages())
		} else if again, err := grid.ParseFile(lexicon.English(), q.String(), ""); err != nil || again.String() != q.String() {
			t.Fatalf("%q reads back as %q, %v", q, again, err)
		}
	})
}
