// Package dailyhunt is the board that each player searches alone, once a day.
package dailyhunt

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/game/find"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

type daily struct {
	lex    *lexicon.Lexicon
	puzzle puzzle.Hunt
}

// New returns the daily for a puzzle.
func New(lex *lexicon.Lexicon, p puzzle.Hunt) game.Daily { return daily{lex, p} }

func (daily) Name() string { return "hunt" }

func (d daily) Show() []chat.Block {
	task := say.Text("{} This board holds {}.", find.Task(d.puzzle), say.Count(len(d.puzzle.Everyday), "everyday word"))
	return []chat.Block{task, say.Board(d.puzzle.Tiles)}
}

func (d daily) Resume(moves []game.Move) game.Attempt {
	a := &attempt{daily: d, hints: map[string]int{}}
	for _, m := range moves {
		a.apply(m)
	}
	return a
}

func (d daily) Recap(attempts [][]game.Move) []chat.Block {
	found := map[string]bool{}
	for _, moves := range attempts {
		for _, m := range moves {
			if m.Verb == game.Guess && d.puzzle.IsEveryday(m.Word) {
				found[m.Word] = true
			}
		}
	}
	story := say.Text("The hunt: between you, you found {} of {}.", say.Number(len(found)), say.Count(len(d.puzzle.Everyday), "everyday word"))
	if len(found) == 0 {
		story = say.Text("The hunt went unplayed.")
	}
	if missed := find.Missed(d.lex, d.puzzle, func(word string) bool { return found[word] }); len(missed) > 0 {
		story = say.Text("{} The longest that nobody found was {}.", story, say.Word(missed[0]))
	}
	return []chat.Block{story}
}
