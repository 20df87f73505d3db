package relay

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/rulestest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestTurns(t *testing.T) {
	par := strings.Fields("cold cord card ward warm")
	table := rulestest.Start(t, ruleSet, lexicon.English(), ladders.Timed{Ladder: puzzle.Ladder{From: "cold", To: "warm", Par: par, Best: par}, Duration: time.Hour})
	for _, c := range []struct {
		after  time.Duration
		player rules.Player
		move   string
		want   reason.Code
	}{
		{0, "ann", "bold", "word.accepted"},
		{0, "ann", "bald", "word.accepted"}, // nobody else has joined
		{0, "bob", "undo", "relay.not_your_word"},
		{0, "bob", "bard", "word.accepted"},
		{0, "bob", "bxrd", "word.unknown"},
		{TurnWait - time.Second, "bob", "ward", "relay.not_your_turn"},
		{time.Second, "bob", "ward", "word.accepted"},
		{0, "bob", "giveup", "relay.no_giving_up"},
		{0, "ann", "warm", "word.accepted"},
	} {
		table.Now = table.Now.Add(c.after)
		if got := table.Play(c.player, c.move).Reason.Code; got != c.want {
			t.Fatalf("%s plays %s: got %s, want %s", c.player, c.move, got, c.want)
		}
	}
	if winners := table.Position.(rules.Contest).Places()[0]; !table.Terms().Over || len(winners) != 2 {
		t.Errorf("the terms are %+v, and %v won", table.Terms(), winners)
	}
}
