package trial

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// check reports whether an answer is right. It may take as long as solving the question.
type check func(answer) bool

func saying(phrases ...string) check { return func(a answer) bool { return a.says(phrases...) } }

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// solveLadder takes questions that the trials make, which are all valid.
func solveLadder(q ladder.Query) ladder.Result {
	result, _ := ladder.Solve(context.Background(), lexicon.English(), q)
	return result
}

// ladderCommand must be answered with the right ends, steps and number of ladders and
// with a legal ladder of that length, or rightly with none.
func ladderCommand(q ladder.Query) command {
	return command{line: "/ladder " + q.String(), picture: q.All, ladder: &q, isRight: func(a answer) bool {
		want, ends := solveLadder(q), strings.ToUpper(q.From)+" to "+strings.ToUpper(q.To)
		if !want.Found {
			return a.says("There is no ladder from " + ends + ".")
		}
		path := firstLadder(a.text)
		return a.says(fmt.Sprintf("%s: %s,", ends, counted(want.Steps, "step"))) &&
			strings.Contains(strings.ReplaceAll(a.text, ",", ""), " "+counted(int(want.Count), "shortest ladder")+".") &&
			len(path) == want.Length && path[0] == q.From && path[want.Steps] == q.To && isLegal(path)
	}}
}

var (
	ladderLine = regexp.MustCompile(`.*→.*`)
	linkTarget = regexp.MustCompile(`https://[^>|\s]*`)
)

// firstLadder returns the words of the first line that has arrows, without their links and marks.
func firstLadder(text string) (words []string) {
	for rung := range strings.SplitSeq(linkTarget.ReplaceAllString(ladderLine.FindString(text), ""), "→") {
		letters := strings.FieldsFunc(rung, func(r rune) bool { return !unicode.IsLetter(r) })
		words = append(words, strings.ToLower(strings.Join(letters, "")))
	}
	return words
}

func isLegal(path []string) bool {
	for i := 1; i < len(path); i++ {
		if !ladder.IsStep(path[i-1], path[i], false) || !lexicon.English().Contains(path[i]) {
			return false
		}
	}
	return true
}

// traceCommand must be answered with the right verdict on a word.
func traceCommand(board, word string) command {
	text := board + " find " + word
	return command{line: "/grid " + text, board: board, picture: true, isRight: func(a answer) bool {
		q, err := grid.Parse(lexicon.English(), text)
		if err != nil {
			return false
		}
		verdict := " is not on this "
		if trace, _ := grid.Find(context.Background(), q.Board, q.Moves, word); trace.Found {
			verdict = " is on this "
		}
		return a.says(strings.ToUpper(word) + verdict)
	}}
}

// listCommand must be answered with the right number of words and of points.
func listCommand(board string) command {
	text := board + " boggle"
	return command{line: "/grid " + text, board: board, picture: true, isRight: func(a answer) bool {
		q, err := grid.Parse(lexicon.English(), text)
		if err != nil {
			return false
		}
		want, _ := grid.Query{Board: q.Board, Moves: q.Moves}.Tally(context.Background(), lexicon.English())
		if want.Count == 0 {
			return a.says("There are no words")
		}
		headline := counted(want.Count, "word") + " worth " + counted(want.Score, "point") + " "
		return slices.ContainsFunc(strings.Split(a.text, "\n"), func(line string) bool {
			return strings.HasPrefix(strings.ReplaceAll(line, ",", ""), headline)
		})
	}}
}
