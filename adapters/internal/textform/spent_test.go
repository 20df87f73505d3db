package textform_test

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func spend(b chat.Board, places ...int) chat.Board {
	b.Spent = trace("", places...).Path
	return b
}

func TestSpentTiles(t *testing.T) {
	for name, c := range map[string]struct {
		board chat.Board
		want  string
	}{
		"lower case":       {spend(board("A QU/Ж D"), 0, 1, 1, 0), "A qu\nж D"},
		"accents":          {spend(board("Ñ Ä/Ö Ü"), 0, 0, 0, 1, 1, 1), "ñ ä\nÖ ü"},
		"a spent ß":        {spend(board("ß Ä/B C"), 0, 0), "(ß)  Ä\n B   C"},
		"traced too":       {spend(board("A B", trace("AB", 0, 0, 0, 1)), 0, 0), "      AB\na B   1 2"},
		"no case":          {spend(board("가 나/다 라"), 0, 1, 1, 0), " 가  (나)\n(다)  라"},
		"no capital":       {spend(board("ß A/B C"), 0, 1), " ß  (A)\n B   C"},
		"a dotted capital": {spend(board("İ I"), 0, 0), "(İ)  I"},
		"no tile there":    {spend(chat.Board{Tiles: [][]string{{"A", ""}}}, 0, 1, -1, 0, 0, 2), "A ."},
	} {
		if got := textform.Board(text.English(), c.board); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

// snake traces a word to and fro along the rows of a board six tiles wide.
func snake(letters int) chat.Trace {
	t := chat.Trace{Word: strings.Repeat("A", letters)}
	for i := range letters {
		t.Path = append(t.Path, chat.Cell{Row: i / 6, Col: min(i%12, 11-i%12)})
	}
	return t
}

func TestHuntFitsASmallPhone(t *testing.T) {
	for _, row := range []string{"A B C D E F", "QU B C D E F", "가 나 다 라 마 바"} {
		for letters := 3; letters <= 25; letters++ {
			b := spend(board(strings.Repeat(row+"/", 5)+row, snake(letters)), 0, 0, 5, 5)
			text := textform.Board(text.English(), b)
			lines := strings.Split(text, "\n")
			if len(lines) > 10 || !strings.Contains(text, b.Traces[0].Word) {
				t.Fatalf("too tall, or without its word:\n%s", text)
			}
			for _, line := range lines {
				if textform.Width(line) > 30 {
					t.Fatalf("too wide:\n%s", text)
				}
			}
		}
	}
}

func TestLongWordGoesBelowItsBoard(t *testing.T) {
	const want = "A B C D E F\nG H I J K L\n\nAAAAAAAAAA\nFrom row 1, column 1:\n→→→→→↓←←←"
	if got := textform.Board(text.English(), board("A B C D E F/G H I J K L", snake(10))); got != want {
		t.Errorf("got\n%s", got)
	}
}
