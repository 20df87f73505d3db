package privateladder

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/rulestest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// In this puzzle par is five steps, and the rare word abz makes it three.
func start(t *testing.T) *rulestest.Table {
	everyday := strings.Fields("aaa aab acb bcb bbb bbz aac aad aae aaf aag aah aai aaj aak aal")
	lex, err := lexicon.New(append(strings.Fields("aaz abz"), everyday...), everyday, "en")
	if err != nil {
		t.Fatal(err)
	}
	p := puzzle.Ladder{From: "aaa", To: "bbz", Par: strings.Fields("aaa aab acb bcb bbb bbz"), Best: strings.Fields("aaa aaz abz bbz")}
	return rulestest.Start(t, ruleSet, lex, p)
}

const par = " aab acb bcb bbb bbz"

// score leaves out what only breaks ties.
func score(o rules.Outcome) rules.Outcome {
	o.Finds, o.Hints = nil, 0
	return o
}

func TestOnlyTheFinalUnaidedRungsAreFinds(t *testing.T) {
	table := start(t)
	table.Play("ann", "aac undo hint"+par)
	if got := table.Outcome("ann"); got.Hints != 1 || !slices.Equal(got.Finds, []string{"acb", "bcb", "bbb"}) {
		t.Errorf("got %+v", got)
	}
}

func TestScoring(t *testing.T) {
	solved := func(points, overPar int) rules.Outcome {
		return rules.Outcome{Played: true, Finished: true, KeepsStreak: true, Points: points, AgainstPar: true, OverPar: overPar}
	}
	for moves, want := range map[string]rules.Outcome{
		par:                               solved(10, 0),
		"aaz abz bbz":                     solved(10, -2),
		"aac aad" + par:                   solved(8, 2),
		"aac undo zzz aaaa aax aaa" + par: solved(10, 0),
		"hint" + par:                      solved(8, 0),
		"hint hint hint hint" + par:       solved(6, 0),
		"hint aaz abz bbz undo":           solved(8, -2),
		"hint hint aac aad aae aaf aag aah aai aaj" + par: solved(1, 8),
		"aab acb":          {Played: true},
		"aab giveup" + par: {Played: true, Finished: true},
	} {
		table := start(t)
		table.Play("ann", moves)
		if got, replayed := score(table.Outcome("ann")), score(table.Replayed().Outcome("ann")); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(replayed, want) {
			t.Errorf("%s: got %+v, and %+v when replayed; want %+v", moves, got, replayed, want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for moves, want := range map[string]reason.Code{
		"aab": "word.accepted", "aaa": "ladder.unchanged", "aaaa": "ladder.wrong_length", "acb": "ladder.too_many_changes",
		"aax": "word.unknown", "undo": "ladder.nothing_to_undo", "aab undo": "ladder.undone", "giveup aab": "ladder.finished",
		"hint": "ladder.hint.pattern", "hint hint": "ladder.hint.word",
	} {
		if got := start(t).Play("ann", moves).Reason.Code; got != want {
			t.Errorf("%s: got %s, want %s", moves, got, want)
		}
	}
}

func TestStateStaysAsItIsAfterLaterMoves(t *testing.T) {
	table := start(t)
	table.Play("ann", "aab aac aad")
	before := table.State(nil, "ann").(State)
	table.Play("ann", "undo undo aae aaf")
	if got := strings.Join(before.Words(), " "); got != "aaa aab aac aad" {
		t.Errorf("the earlier state now holds %s", got)
	}
}
