package textform_test

import (
	"slices"
	"strings"
	"testing"

	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func board(rows string, traces ...chat.Trace) chat.Board {
	b := chat.Board{Traces: traces}
	for row := range strings.SplitSeq(rows, "/") {
		b.Tiles = append(b.Tiles, strings.Fields(row))
	}
	return b
}

// trace takes a row and a column for each step.
func trace(word string, places ...int) chat.Trace {
	t := chat.Trace{Word: word}
	for place := range slices.Chunk(places, 2) {
		t.Path = append(t.Path, chat.Cell{Row: place[0], Col: place[1]})
	}
	return t
}

func TestBoard(t *testing.T) {
	const small = "A B C E/S F C S/A D E E"
	see := trace("SEE", 1, 3, 2, 3, 2, 2)
	for name, c := range map[string]struct {
		board chat.Board
		want  string
	}{
		"no tiles": {chat.Board{}, ""},
		"long tile": {board("A QU B/C D E"), `
A QU B
C D  E`},
		"wide letters": {board("가 A/B 나", trace("가나", 0, 0, 1, 1)), `
        가나
가 A    1 .
B  나   . 2`},
		"holes and a blank":  {chat.Board{Tiles: [][]string{{"", "A", ""}, {"?", "", "B"}}}, "\n. A .\n? . B"},
		"path off the board": {board("A B", trace("AB", 0, 1, 0, 2)), "A B"},
		"maps wrap": {board(small, see, trace("AS", 0, 0, 1, 0), trace("ABCESEEDAS", 0, 0, 0, 1, 0, 2, 0, 3, 1, 3, 2, 3, 2, 2, 2, 1, 2, 0, 1, 0)), `
          SEE       AS
A B C E   . . . .   1 . . .
S F C S   . . . 1   2 . . .
A D E E   . . 3 2   . . . .

ABCESEEDAS
 1  2  3  4
10  .  .  5
 9  8  7  6`},
		"directions": {board("A B C D E F G H I J K L M/N O P Q R S T U V W X Y Z", trace("MLK", 0, 12, 0, 11, 0, 10), trace("ABOC", 0, 0, 0, 1, 1, 1, 0, 2)), `
                    1 1 1 1
  1 2 3 4 5 6 7 8 9 0 1 2 3
1 A B C D E F G H I J K L M
2 N O P Q R S T U V W X Y Z

From row,column:
MLK 1,13 ←
ABOC 1,1 →↓↗` + "\ufe0e"},
	} {
		if got := textform.Board(text.English(), c.board); got != strings.TrimPrefix(c.want, "\n") {
			t.Errorf("%s: got\n%s\nwant%s", name, got, c.want)
		}
	}
}

func largest(tile, word string) chat.Board {
	b := chat.Board{Tiles: slices.Repeat([][]string{slices.Repeat([]string{tile}, 30)}, 30)}
	for i := range 100 {
		b.Traces = append(b.Traces, trace(word, i%30, 10, i%30, 11, i%30, 12))
	}
	return b
}

func TestLargestBoardFitsAPhoneWithEveryWord(t *testing.T) {
	text := textform.Board(text.English(), largest("A", "HORSE"))
	if n := strings.Count(text, "HORSE"); n != 100 {
		t.Errorf("%d words of 100 are shown", n)
	}
	for line := range strings.SplitSeq(text, "\n") {
		if textform.Width(line) > 36 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestBoardIsCutVisibly(t *testing.T) {
	for _, b := range []chat.Board{largest("A", "ELEPHANTINE"), largest("가", "ELEPHANTINE"), largest("SCHT", "CAT")} {
		text := textform.Board(text.English(), b)
		if n := utf8.RuneCountInString(text); n > 2800 || n < 2500 || !strings.HasSuffix(text, " more") {
			t.Errorf("got %d characters:\n%s", n, text)
		}
	}
}

func TestWholeBoardIsNeverCut(t *testing.T) {
	wide := board(strings.Repeat(strings.Repeat("A ", 101)+"/", 59)+strings.Repeat("Z ", 101), trace("ZZ", 59, 99, 59, 100))
	lines := strings.Split(textform.WholeBoard(text.English(), wide), "\n")
	lastColumn := string([]byte{lines[0][103], lines[1][103], lines[2][103]})
	if len(lines) != 66 || lastColumn != "101" || lines[62] != "60 "+strings.Repeat("Z", 101) || lines[65] != "ZZ 60,100 →" {
		t.Errorf("got:\n%s", strings.Join(lines, "\n"))
	}
}

func TestChart(t *testing.T) {
	for want, chart := range map[string]chat.Chart{
		"Points\n9 May   3 ███\n10 May  0\n11 May 12 ████████████": {
			Title: "Points", Bars: []chat.Bar{{Label: "9 May", Value: 3}, {Label: "10 May"}, {Label: "11 May", Value: 12}},
		},
		"a    1 █\nb 1000 ████████████████████": {Bars: []chat.Bar{{Label: "a", Value: 1}, {Label: "b", Value: 1000}}},
	} {
		if got := textform.Chart(chart); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestWidth(t *testing.T) {
	for text, want := range map[string]int{"": 0, "QU": 2, "가나": 4, "И\u0301": 1, "Ａ": 2} {
		if got := textform.Width(text); got != want {
			t.Errorf("%q fills %d columns, want %d", text, got, want)
		}
	}
}

func TestRareMarkIsExplainedOnce(t *testing.T) {
	plain, rare := chat.Ladder{Rungs: []chat.Rung{{Head: "HEAD"}}}, chat.Ladder{Rungs: []chat.Rung{{Head: "TEAD", Rare: true}}}
	key, buttons := chat.Note{chat.Plain("† A rare word")}, chat.Buttons{{Label: "Next"}}
	for name, c := range map[string]struct{ blocks, want []chat.Block }{
		"no rare word":    {[]chat.Block{plain, buttons}, []chat.Block{plain, buttons}},
		"several ladders": {[]chat.Block{rare, rare, plain, buttons}, []chat.Block{rare, rare, plain, key, buttons}},
	} {
		if diff := cmp.Diff(c.want, textform.ExplainRareMark(text.English(), c.blocks)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
