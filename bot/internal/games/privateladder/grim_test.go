package privateladder

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules/rulestest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestAHintGoesRoundAGrimWord(t *testing.T) {
	// From WILL, the only way to KILT in two steps that uses everyday words is by KILL.
	par := strings.Fields("will till tilt kilt")
	table := rulestest.Start(t, ruleSet, lexicon.English(), puzzle.Ladder{From: "will", To: "kilt", Par: par, Best: par})
	if hint := table.Play("ann", "hint hint").Reason; hint.Code != "ladder.hint.word" || hint.Word == "kill" {
		t.Errorf("got %+v", hint)
	}
	if got := table.Play("ann", "kill").Reason.Code; got == "word.unknown" {
		t.Errorf("KILL got %s", got)
	}
}
