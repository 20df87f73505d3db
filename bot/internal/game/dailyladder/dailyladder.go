// Package dailyladder is the ladder that each player builds alone, once a day.
package dailyladder

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/walk"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const fullPoints, hintCost, leastPoints = 10, 2, 1

type daily struct {
	lex    *lexicon.Lexicon
	puzzle puzzle.Ladder
}

// New returns the daily for a puzzle.
func New(lex *lexicon.Lexicon, p puzzle.Ladder) game.Daily { return daily{lex, p} }

func (daily) Name() string { return "ladder" }

func (d daily) Show() []chat.Block { return walk.Show(d.lex, d.puzzle) }

func (d daily) Resume(moves []game.Move) game.Attempt {
	return attempt{d, walk.Resume(d.lex, d.puzzle, moves...)}
}

func (d daily) Recap(attempts [][]game.Move) []chat.Block {
	if !d.lex.Contains(d.puzzle.From) || !d.lex.Contains(d.puzzle.To) {
		return nil
	}
	walks := make([]*walk.Walk, len(attempts))
	solved, atPar := 0, 0
	for i, moves := range attempts {
		if walks[i] = walk.Resume(d.lex, d.puzzle, moves...); walks[i].Solved() {
			solved++
			if walks[i].OverPar() <= 0 {
				atPar++
			}
		}
	}
	story := say.Text("nobody finished.")
	if solved > 0 {
		story = say.Text("{} of {} finished, {} at par or better.", say.Number(solved), say.Number(len(attempts)), say.Number(atPar))
	}
	blocks := []chat.Block{say.Text("{} to {}: {}", say.Word(d.puzzle.From), say.Word(d.puzzle.To), story)}
	blocks = append(blocks, walk.Answers(d.lex, d.puzzle, nil)...)
	return append(blocks, walk.Map(d.lex, d.puzzle, walks)...)
}

type attempt struct {
	daily daily
	*walk.Walk
}

func (a attempt) Verbs() []game.Verb {
	switch {
	case a.Finished():
		return nil
	case len(a.Steps()) == 0:
		return []game.Verb{game.Guess, game.Hint, game.GiveUp}
	}
	return []game.Verb{game.Guess, game.Undo, game.Hint, game.GiveUp}
}

func (a attempt) Outcome() game.Outcome {
	if !a.Solved() {
		return game.Outcome{Finished: a.Finished()}
	}
	points := max(fullPoints-max(a.OverPar(), 0)-hintCost*a.Hints(), leastPoints)
	return game.Outcome{Finished: true, KeepsStreak: true, Points: points, AgainstPar: true, OverPar: a.OverPar()}
}

func (a attempt) Describe() []chat.Block {
	if !a.Finished() {
		blocks := a.Walk.Describe()
		if a.Hints() > 0 {
			blocks = append(blocks, say.Note("{} used, at {} each.", say.Count(a.Hints(), "hint"), say.Count(hintCost, "point")))
		}
		return blocks
	}
	blocks := []chat.Block{a.verdict()}
	switch {
	case a.Solved() && a.OverPar() <= 0:
		blocks = append(blocks, a.Ladder())
	case len(a.Steps()) > 0:
		blocks = append(blocks, a.Marked())
	}
	return append(blocks, walk.Answers(a.daily.lex, a.daily.puzzle, a.Words())...)
}

func (a attempt) verdict() chat.Text {
	if !a.Solved() {
		return say.Text("That was a tricky one. Here is how it goes.")
	}
	result := say.Text("{}{}: {}.", a.Score(), a.hintsUsed(), chat.Strong(say.Count(a.Outcome().Points, "point")))
	if a.OverPar() <= 0 {
		return say.Text("Perfect! {} Every move came closer.", result)
	}
	closer := 0
	for i := range a.Steps() {
		if a.Progress(i) == walk.Closer {
			closer++
		}
	}
	return say.Text("You made it! {} {} of your moves came closer.", result, say.Number(closer))
}

func (a attempt) hintsUsed() chat.Plain {
	if a.Hints() == 0 {
		return ""
	}
	return ", with " + say.Count(a.Hints(), "hint")
}

func (a attempt) Summary() chat.Text {
	switch {
	case a.Solved():
		squares := map[walk.Progress]string{walk.Closer: "🟩", walk.Level: "🟨", walk.Further: "🟥"}
		var trail strings.Builder
		for i := range a.Steps() {
			trail.WriteString(squares[a.Progress(i)])
		}
		return say.Text("{} {}{}", chat.Plain(trail.String()), a.Score(), a.hintsUsed())
	case a.Finished():
		return say.Text("gave up")
	}
	return say.Text("{} so far", say.Count(len(a.Steps()), "step"))
}
