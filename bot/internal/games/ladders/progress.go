package ladders

import (
	"context"
	"math"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Progress is what a step did to the distance from the goal.
type Progress int

// The kinds of progress.
const (
	Closer Progress = iota
	Level
	Further
)

// Progress judges step i, counted from 0. A step is closer if it shortens the
// way in everyday words or in any words, so that both par and best are perfect.
func (a Attempt) Progress(lex *lexicon.Lexicon, i int) Progress {
	if a.MetPar() {
		return Closer
	}
	words := a.Words()
	everyday := a.distance(lex, words[i+1], true) - a.distance(lex, words[i], true)
	overall := a.distance(lex, words[i+1], false) - a.distance(lex, words[i], false)
	switch {
	case everyday < 0 || overall < 0:
		return Closer
	case everyday > 0 || overall > 0:
		return Further
	}
	return Level
}

func (a Attempt) distance(lex *lexicon.Lexicon, from string, everyday bool) int {
	if way := a.search(context.Background(), lex, ladder.Query{From: from, Everyday: everyday}); way != nil {
		return len(way) - 1
	}
	return math.MaxInt32
}
