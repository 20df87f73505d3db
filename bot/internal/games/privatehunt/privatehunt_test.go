package privatehunt

import (
	"reflect"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/rulestest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func start(t *testing.T) *rulestest.Table {
	everyday := strings.Fields("stare east rate seat star")
	lex, err := lexicon.New(append([]string{"tars", "sea"}, everyday...), everyday, "en")
	if err != nil {
		t.Fatal(err)
	}
	p := puzzle.Hunt{Tiles: [][]string{{"s", "t", "x"}, {"e", "a", "x"}, {"r", "s", "x"}}, MinLetters: 4, Everyday: everyday}
	return rulestest.Start(t, ruleSet, lex, p)
}

func TestScoring(t *testing.T) {
	for moves, want := range map[string]rules.Outcome{
		"east":                           {Points: 2, Finds: []string{"east"}},
		"east east tars sea zzzz undo":   {Points: 2, Finds: []string{"east", "tars"}},
		"east rate":                      {Points: 4, KeepsStreak: true, Finds: []string{"east", "rate"}},
		"hint east stare":                {Points: 2, KeepsStreak: true, Hints: 1, Finds: []string{"east"}},
		"east giveup rate":               {Points: 2, Finished: true, Finds: []string{"east"}},
		"stare east rate seat star":      {Points: 10, KeepsStreak: true, Finished: true, Finds: strings.Fields("stare east rate seat star")},
		"stare hint east rate seat star": {Points: 8, KeepsStreak: true, Finished: true, Hints: 1, Finds: strings.Fields("stare rate seat star")},
	} {
		table := start(t)
		table.Play("ann", moves)
		got := table.Replayed().Outcome("ann")
		if want.Played = true; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", moves, got, want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for moves, want := range map[string]reason.Code{
		"east": "word.accepted", "tars": "hunt.bonus_word", "east east": "board.found_already", "sea": "board.too_short",
		"rest": "word.unknown", "zzzz": "board.not_on_it", "undo": "hunt.nothing_to_undo", "giveup east": "hunt.finished",
		"hint": "hunt.hint.start", "hint hint": "hunt.hint.word", "hint hint hint": "hunt.hint.word", "hint stare hint": "hunt.hint.start",
	} {
		if got := start(t).Play("ann", moves).Reason.Code; got != want {
			t.Errorf("%s: got %s, want %s", moves, got, want)
		}
	}
}
