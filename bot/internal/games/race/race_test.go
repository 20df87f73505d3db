package race

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/rulestest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestFewestStepsWinsThenTheEarliest(t *testing.T) {
	par := strings.Fields("cold cord card ward warm")
	table := rulestest.Start(t, ruleSet, lexicon.English(), ladders.Timed{Ladder: puzzle.Ladder{From: "cold", To: "warm", Par: par, Best: par}})
	began := table.Now
	for _, entry := range []struct {
		player   rules.Player
		moves    string
		deadline time.Duration
	}{
		{"ann", "bold bald bard ward warm", usualLength},
		{"bob", "cord card ward warm", 20*time.Second + lastCall},
		{"cat", "cord word worm warm", 20*time.Second + lastCall},
	} {
		table.Now = table.Now.Add(10 * time.Second)
		table.Play(entry.player, entry.moves)
		if got := table.Terms().Deadline(began).Sub(began); got != entry.deadline {
			t.Errorf("after %s the race lasts %v, want %v", entry.player, got, entry.deadline)
		}
	}
	for player, want := range map[rules.Player]int{"bob": 1, "cat": 2, "ann": 3, "dan": 0} {
		if got := table.Replayed().State(nil, player).(State).Place; got != want {
			t.Errorf("%s has place %d, want %d", player, got, want)
		}
	}
}
