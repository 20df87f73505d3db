package grid_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// writer writes a board and its words as people do, with a random choice at each point.
type writer struct{ *rand.Rand }

func pick[T any](w writer, choices ...T) T { return choices[w.IntN(len(choices))] }

// puzzle returns rows of letters, with words along some of them. One more word may be nowhere.
func (w writer) puzzle(known [][]string) (rows, words []string) {
	const letters = "eeeeettttaaaooiinnsshrrdllcumwfgypbvk"
	height := pick(w, 3, 4, 4, 5, 6, 10)
	width := height + pick(w, 0, 0, 1, 2)
	for range height {
		row := make([]byte, width)
		for i := range row {
			row[i] = letters[w.IntN(len(letters))]
		}
		rows = append(rows, string(row))
	}
	if w.IntN(4) == 0 {
		return rows, nil
	}
	for _, y := range w.Perm(height)[:1+w.IntN(3)] {
		word := pick(w, known[3+w.IntN(min(width, 6)-2)]...)
		at := w.IntN(width - len(word) + 1)
		rows[y], words = rows[y][:at]+word+rows[y][at+len(word):], append(words, word)
	}
	if w.IntN(4) == 0 {
		words = append(words, pick(w, known[3+w.IntN(4)]...))
	}
	return rows, words
}

func each(items []string, change func(i int, item string) string) []string {
	changed := slices.Clone(items)
	for i, item := range items {
		changed[i] = change(i, item)
	}
	return changed
}

func split(rows []string, between string) []string {
	return each(rows, func(_ int, row string) string { return strings.Join(strings.Split(row, ""), between) })
}

func wrapped(rows []string, left, right string) []string {
	return each(rows, func(_ int, row string) string { return left + row + right })
}

func (w writer) board(rows []string) string {
	lines, width := func(rows []string) string { return strings.Join(rows, "\n") }, len(rows[0])
	spaced := split(rows, " ")
	return pick(w,
		strings.Join(rows, pick(w, "/", " / ", ";", "|", ", ", ",", " ", "-")),
		strings.Join(split(rows, pick(w, " ", ",", ";", "-")), pick(w, "/", " / ")),
		strings.Join(spaced, pick(w, "  ", ", ")),
		lines(rows), lines(spaced), lines(split(rows, pick(w, ",", ";", "\t", " | ", ", ", "  "))),
		lines(wrapped(rows, "[", "]")), lines(wrapped(split(rows, " | "), "| ", " |")),
		"```\n"+lines(spaced)+"\n```",
		strings.Repeat("*", width+2)+"\n"+lines(wrapped(rows, "*", "*"))+"\n"+strings.Repeat("*", width+2),
		"+"+strings.Repeat("-", 2*width+1)+"+\n"+lines(wrapped(spaced, "| ", " |"))+"\n+"+strings.Repeat("-", 2*width+1)+"+",
		"   "+strings.Join(strings.Split("123456789012"[:width], ""), " ")+"\n"+lines(each(spaced, func(i int, row string) string { return fmt.Sprintf("%2d %s", i+1, row) })),
		pick(w, "", "grid = ")+"["+strings.Join(wrapped(rows, `"`, `"`), ", ")+"]",
		pick(w, "", "board = ")+"["+strings.Join(wrapped(split(rows, "','"), "['", "']"), pick(w, ",", ",\n "))+"]",
	)
}

func (w writer) text(rows, words []string) string {
	shout := func(texts []string) []string {
		return each(texts, func(_ int, text string) string { return strings.ToUpper(text) })
	}
	board, words := w.board(pick(w, rows, shout(rows))), pick(w, words, shout(words))
	if len(words) == 0 {
		return pick(w, board, board, board, "Puzzle of the week\n\n"+board)
	}
	commas, lines := strings.Join(words, ", "), strings.Join(words, "\n")
	numbered := strings.Join(each(words, func(i int, word string) string { return fmt.Sprint(i+1, ". ", word) }), "\n")
	below := pick(w, "\n\n"+lines, "\n\n"+commas, "\nWords: "+commas, "\n\nFind these words:\n"+lines, "\n\n"+numbered, "\nfind "+strings.Join(words, " "),
		"\n\n"+strings.Join(wrapped(words, "", ": a clue to it"), "\n"))
	return pick(w,
		board+" find "+strings.Join(words, " "), board+below, board+below,
		pick(w, "Puzzle of the week", "Animals", "# Week 12")+"\n\n"+board+below+pick(w, "", "\n\nGood luck, everyone (and no peeking at page 2)"),
		pick(w, "Words: "+commas+"\n\n", `words = ["`+strings.Join(words, `", "`)+"\"]\n")+board,
	)
}

func TestRandomMixturesAreReadRightlyOrAskedAbout(t *testing.T) {
	lex, w := lexicon.English(), writer{rand.New(rand.NewPCG(24, 24))}
	known := make([][]string, 7)
	for length := 3; length < len(known); length++ {
		known[length] = slices.DeleteFunc(slices.Collect(lex.Words(length)), func(word string) bool {
			return !lex.IsEveryday(word) || slices.Contains([]string{"find", "lines", "words"}, word)
		})
	}
	const texts = 1000
	asked := 0
	for range texts {
		rows, words := w.puzzle(known)
		text, want := w.text(rows, words), strings.Join(rows, "/")
		if len(words) > 0 {
			want += " find " + strings.Join(words, " ")
		}
		if option := pick(w, "", " lines", " diagonal"); option != "" {
			text, want = pick(w, text+option, text+"\n"+option, option[1:]+"\n"+text), want+option
		}
		q, err := grid.Parse(lex, text)
		if question, ok := errors.AsType[*grid.QuestionError](err); ok {
			asked++
			if q = question.Readings[0]; q.String() != want {
				q = question.Readings[1]
			}
		}
		if q.String() != want {
			t.Errorf("%q: got %q, %v", text, q, err)
		}
	}
	if t.Logf("%d of %d texts were asked about", asked, texts); asked*20 >= texts {
		t.Errorf("%d of %d texts were asked about", asked, texts)
	}
}
