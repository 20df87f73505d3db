package dailyladder

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestScoring(t *testing.T) {
	// Par is five steps, and the rare word abz makes it three.
	everyday := strings.Fields("aaa aab acb bcb bbb bbz aac aad aae aaf aag aah aai aaj aak aal")
	lex, err := lexicon.New(append(strings.Fields("aaz abz"), everyday...), everyday, "en")
	if err != nil {
		t.Fatal(err)
	}
	p := puzzle.Ladder{From: "aaa", To: "bbz", Par: strings.Fields("aaa aab acb bcb bbb bbz"), Best: strings.Fields("aaa aaz abz bbz")}
	solved := func(points, overPar int) game.Outcome {
		return game.Outcome{Finished: true, KeepsStreak: true, Points: points, AgainstPar: true, OverPar: overPar}
	}
	const par = " aab acb bcb bbb bbz"
	for moves, want := range map[string]game.Outcome{
		par:                               solved(10, 0),
		"aaz abz bbz":                     solved(10, -2),
		"aac aad" + par:                   solved(8, 2),
		"aac undo zzz aaaa aax aaa" + par: solved(10, 0),
		"hint" + par:                      solved(8, 0),
		"hint hint hint hint" + par:       solved(6, 0),
		"hint aaz abz bbz undo":           solved(8, -2),
		"hint hint aac aad aae aaf aag aah aai aaj" + par: solved(1, 8),
		"aab acb":          {},
		"aab giveup" + par: {Finished: true},
	} {
		attempt, stored := New(lex, p).Resume(nil), []game.Move(nil)
		for word := range strings.FieldsSeq(moves) {
			action := game.Action{Verb: game.Guess, Words: []string{word}}
			if verb := game.Verb(word); verb == game.Hint || verb == game.Undo || verb == game.GiveUp {
				action = game.Action{Verb: verb}
			}
			stored = append(stored, game.Take(attempt, action, nil).Moves()...)
		}
		if got, resumed := attempt.Outcome(), New(lex.Amend(nil, everyday), p).Resume(stored).Outcome(); got != want || resumed != want {
			t.Errorf("%s: got %+v, and %+v with another dictionary; want %+v", moves, got, resumed, want)
		}
	}
}
