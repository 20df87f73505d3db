// Package rulestest plays moves on a game's rules, for tests.
package rulestest

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Table is a position in play.
type Table struct {
	rules.Position
	t     testing.TB
	lex   *lexicon.Lexicon
	start func() rules.Position
	moves []rules.Move
	// Now is when the next move is made.
	Now time.Time
}

// Start lays out a puzzle, given as the game stores it.
func Start[P any](t testing.TB, set rules.Set, lex *lexicon.Lexicon, stored P) *Table {
	start := func() rules.Position {
		encoded, err := json.Marshal(stored)
		if err != nil {
			t.Fatal(err)
		}
		position, err := set.Start(encoded)
		if err != nil {
			t.Fatal(err)
		}
		return position
	}
	return &Table{Position: start(), t: t, lex: lex, start: start, Now: time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)}
}

// Play makes one move for each field of script: a verb, or else a word to guess.
// It returns the last verdict.
func (t *Table) Play(player rules.Player, script string) (last rules.Verdict) {
	for field := range strings.FieldsSeq(script) {
		action := rules.Action{Player: player, Verb: rules.Guess, Words: []string{field}, At: t.Now}
		if verb := rules.Verb(field); verb == rules.Hint || verb == rules.Undo || verb == rules.GiveUp {
			action.Verb, action.Words = verb, nil
		}
		referee, err := t.Referee(t.t.Context(), t.lex, action)
		if err != nil {
			t.t.Fatal(err)
		}
		turn := rules.Take(action, referee.Judge, t.Apply)
		t.moves, last = append(t.moves, turn.Moves()...), turn.Verdicts[0]
	}
	return last
}

// Replayed returns the position as the stored moves bring it back.
func (t *Table) Replayed() rules.Position {
	position := t.start()
	for _, m := range t.moves {
		position.Apply(m)
	}
	return position
}
