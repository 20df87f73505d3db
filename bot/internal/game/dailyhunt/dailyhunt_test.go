package dailyhunt

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestScoring(t *testing.T) {
	everyday := strings.Fields("stare east rate seat star")
	lex, err := lexicon.New(append([]string{"tars", "sea"}, everyday...), everyday, "en")
	if err != nil {
		t.Fatal(err)
	}
	p := puzzle.Hunt{Tiles: [][]string{{"s", "t", "x"}, {"e", "a", "x"}, {"r", "s", "x"}}, MinLetters: 4, Everyday: everyday}
	for moves, want := range map[string]game.Outcome{
		"east":                           {Points: 2},
		"east east tars sea zzzz undo":   {Points: 2},
		"east rate":                      {Points: 4, KeepsStreak: true},
		"hint east stare":                {Points: 2, KeepsStreak: true},
		"east giveup rate":               {Points: 2, Finished: true},
		"stare east rate seat star":      {Points: 10, KeepsStreak: true, Finished: true},
		"stare hint east rate seat star": {Points: 8, KeepsStreak: true, Finished: true},
	} {
		var stored []game.Move
		for word := range strings.FieldsSeq(moves) {
			action := game.Action{Verb: game.Guess, Words: []string{word}}
			if verb := game.Verb(word); verb == game.Hint || verb == game.Undo || verb == game.GiveUp {
				action = game.Action{Verb: verb}
			}
			stored = append(stored, game.Take(New(lex, p).Resume(stored), action, nil).Moves()...)
		}
		if got := New(lex, p).Resume(stored).Outcome(); got != want {
			t.Errorf("%s: got %+v, want %+v", moves, got, want)
		}
	}
}
