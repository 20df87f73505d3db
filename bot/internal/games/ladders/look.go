package ladders

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// state is the state of any ladder game.
type state interface {
	rules.State
	Ladder() Attempt
}

// Look adds to a game's look the parts that all ladder games have in common.
func Look(look view.Look) view.Look {
	look.Input = view.On(input)
	look.Brief = view.On(func(s view.Scene, l state) []chat.Block {
		return []chat.Block{SoFar(s, l.Ladder()), nextStep(s, l.Ladder())}
	})
	look.LastWord = view.On(lastWord)
	return look
}

func lastWord(_ view.Scene, l state) string {
	if a := l.Ladder(); len(a.Steps) > 0 && a.BesideGoal() {
		return a.Puzzle.To
	}
	return ""
}

// Task says what a puzzle asks for.
func Task(s view.Scene, p puzzle.Ladder) chat.Text {
	id := "ladder.task"
	if p.Flex {
		id = "ladder.flex_task"
	}
	return s.Text(id, view.Word("from", p.From), view.Word("to", p.To), text.Number("par", p.ParSteps()))
}

// Goal is [Task] without the rule, for those who know it. Few know that of a flex ladder.
func Goal(s view.Scene, p puzzle.Ladder) chat.Text {
	if s.Explains() || p.Flex {
		return Task(s, p)
	}
	return s.Text("terse.ladder", view.Word("from", p.From), view.Word("to", p.To), text.Number("par", p.ParSteps()))
}

// ShowPuzzle presents a puzzle with its picture.
func ShowPuzzle(s view.Scene, p puzzle.Ladder) []chat.Block {
	return []chat.Block{Goal(s, p), Pictured(s, Attempt{Puzzle: p})}
}

// Pictured is [SoFar] with a picture.
func Pictured(s view.Scene, a Attempt) chat.Ladder {
	shown := SoFar(s, a)
	shown.Pictured = true
	return shown
}

// SoFar shows the words played, and the goal if it is still ahead.
func SoFar(s view.Scene, a Attempt) chat.Ladder {
	shown := view.LadderBlock(s.Words.Lexicon, a.Words())
	if !a.Solved() {
		shown.Goal, shown.Blanks = strings.ToUpper(a.Puzzle.To), max(-a.OverPar()-1, 1)
	}
	if a.BesideGoal() {
		shown.Blanks = 0
	}
	return shown
}

// InPlay shows an unfinished ladder and says what to do next.
func InPlay(s view.Scene, a Attempt) []chat.Block {
	if len(a.Steps) == 0 {
		return []chat.Block{nextStep(s, a), Pictured(s, a)}
	}
	return []chat.Block{Pictured(s, a), nextStep(s, a)}
}

func nextStep(s view.Scene, a Attempt) chat.Text {
	if len(a.Steps) == 0 {
		return Goal(s, a.Puzzle)
	}
	soFar := s.Text("ladder.so_far", text.Count(len(a.Steps)), text.Number("par", a.Puzzle.ParSteps()))
	if s.Terse {
		return soFar
	}
	next := s.Text("ladder.go_on", view.Word("word", a.Last()))
	if a.BesideGoal() {
		next = s.Text("ladder.finish", view.Word("word", a.Puzzle.To), text.Number("steps", len(a.Steps)+1))
	}
	return view.Sentences(soFar, next)
}

// Score writes a solved ladder's length against par.
func Score(s view.Scene, a Attempt) chat.Text {
	steps := text.Number("steps", len(a.Steps))
	switch over := a.OverPar(); {
	case over < 0:
		return s.Text("ladder.score.under", steps, text.Count(-over))
	case over > 0:
		return s.Text("ladder.score.over", steps, text.Count(over))
	}
	return s.Text("ladder.score.par", steps)
}

// ProgressMark words what a step did to the distance from the goal.
func ProgressMark(s view.Scene, p Progress) string {
	return s.String([...]string{Closer: "ladder.closer", Level: "ladder.level", Further: "ladder.further"}[p])
}
