package textform_test

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestClaims(t *testing.T) {
	cat, dog := trace("CAT", 0, 0, 0, 1, 0, 2), trace("DOG", 2, 0, 1, 1, 1, 0)
	for name, c := range map[string]struct {
		claims chat.Claims
		want   string
	}{
		"blank": {chat.Claims{Title: "Pets"}, `
C A T
G O ß
D Ñ .`},
		"hinted": {chat.Claims{Words: []chat.Trace{cat}, Hinted: trace("", 1, 0, 1, 1, 2, 0).Path}, `
 c1 a1 t1
[G][O] ß
[D] Ñ  .

1 CAT
[ ] Hint`},
		"in order": {chat.Claims{Hinted: dog.Path, InOrder: true}, `
 C  A  T
[G][O] ß
[D] Ñ  .

[ ] Hint
From row 3, column 1:
D↗` + "\ufe0e" + `O←G`},
		"given up": {chat.Claims{Words: []chat.Trace{cat, trace("Ñß", 2, 1, 1, 2), dog}, Revealed: 1}, `
 c1 a1 t1
 G3 O3 ß2
 D3 ñ2 .

1 CAT  2 Ñß
Not found:
3 DOG`},
		"off the board": {chat.Claims{Words: []chat.Trace{trace("X", 9, 9), cat}, Hinted: []chat.Cell{{Row: -1}}, InOrder: true}, `
 c2 a2 t2
 G  O  ß
 D  Ñ  .

2 CAT`},
	} {
		b := board("C A T/G O ß/D Ñ X")
		b.Tiles[2][2], b.Claims = "", &c.claims
		if got := textform.Board(text.English(), b); got != c.want[1:] {
			t.Errorf("%s: got\n%s\nwant%s", name, got, c.want)
		}
	}
}

func TestLargestClaimsFitAPhone(t *testing.T) {
	b := board(strings.Repeat("A B C D E F G H/", 9) + "A B C D E F G H")
	words := make([]chat.Trace, len(b.Tiles))
	for row := range words {
		words[row].Word = "ABCDEFGH"
		for col := range b.Tiles[row] {
			words[row].Path = append(words[row].Path, chat.Cell{Row: row, Col: col})
		}
	}
	// A form is narrower than a message, and a finished board has no form.
	for width, claims := range map[int]chat.Claims{
		30: {Words: words[:9], Hinted: words[9].Path, InOrder: true},
		36: {Words: words, Revealed: 3},
	} {
		b.Claims = &claims
		for _, language := range text.Languages() {
			for line := range strings.SplitSeq(textform.Board(text.In(language), b), "\n") {
				if textform.Width(line) > width {
					t.Errorf("%s: %q is wider than %d", language, line, width)
				}
			}
		}
	}
}
