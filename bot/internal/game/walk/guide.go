package walk

import (
	"context"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/ladder"
)

// Progress is what a step did to the distance from the goal.
type Progress string

// The kinds of progress, as players read them.
const (
	Closer  Progress = "closer"
	Level   Progress = "level"
	Further Progress = "further"
)

// Progress judges step i, counted from 0. A step is closer if it shortens the
// way in everyday words or in any words, so that both par and best are perfect.
func (w *Walk) Progress(i int) Progress {
	if w.Solved() && w.OverPar() <= 0 {
		return Closer
	}
	words := w.Words()
	everyday := w.distance(words[i+1], true) - w.distance(words[i], true)
	overall := w.distance(words[i+1], false) - w.distance(words[i], false)
	switch {
	case everyday < 0 || overall < 0:
		return Closer
	case everyday > 0 || overall > 0:
		return Further
	}
	return Level
}

func (w *Walk) distance(from string, everyday bool) int {
	if way := w.wayOn(from, everyday); way != nil {
		return len(way) - 1
	}
	return math.MaxInt32
}

// wayOn returns a shortest ladder from a word to the goal, or nil.
func (w *Walk) wayOn(from string, everyday bool) []string {
	query := ladder.Query{From: from, To: w.puzzle.To, Flex: w.puzzle.Flex, Everyday: everyday}
	result, err := ladder.Solve(context.Background(), w.lex, query)
	if err != nil || !result.Found {
		return nil
	}
	return result.Path
}

// hint first says where to look, then gives the word. Asking again is free.
func (w *Walk) hint(m game.Move) game.Verdict {
	way := w.wayOn(w.Last(), true)
	if way == nil {
		way = w.wayOn(w.Last(), false)
	}
	if way == nil {
		return game.Refuse(chat.NoReaction, say.Text("No hint is to be had from {}. Undo, and try another way.", say.Word(w.Last())))
	}
	m.Word = way[1]
	given := 0
	for _, hint := range w.hints {
		if hint.Word == m.Word {
			given++
		}
	}
	says, lastHint := say.Text("💡 Play {} next.", say.Word(m.Word)), 2
	if slices.Contains(w.Words(), m.Word) {
		says, lastHint = say.Text("💡 The way on leads back through {}. Undo to there.", say.Word(m.Word)), 1
	} else if given == 0 {
		says = whereToLook(w.Last(), m.Word)
	}
	if given >= lastHint {
		return game.Verdict{Says: says}
	}
	return game.Accept(m, says)
}

func whereToLook(last, next string) chat.Text {
	if utf8.RuneCountInString(next) < utf8.RuneCountInString(last) {
		return say.Text("💡 Remove a letter from {}. Another hint gives the word.", say.Word(last))
	}
	rung := say.Step(last, next)
	return say.Text("💡 Look for a word like {}. Another hint gives it.", chat.Code(rung.Head+"_"+rung.Tail))
}
