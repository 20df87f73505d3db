package bot

import (
	"strings"
	"testing"
	"time"
)

// joins types an invitation's line, and presses the one button of its answer.
func (p player) joins(line string, want ...string) {
	p.rig.Helper()
	p.presses(p.types(line), "", want...)
}

func TestJoiningALeagueWaitsForItsButton(t *testing.T) {
	t.Parallel()
	r := friday(t)
	owls, larks, wrens := newLeague(r)[0], r.player("admin").in("larks"), r.player("admin").in("wrens")
	larks.types(berlin + " weekdays")
	larks.types("/wordbot-admin set puzzles hunt")
	owls.types("/wordbot-admin set language de")
	line, name := owls.invites(), strings.Repeat("Larks", 8)
	asked := larks.types(line+" as "+name, "(private)", "!Hour", "!Time zone", "Europe/Berlin", "Days: Monday to Friday → every day",
		"Language: English → Deutsch", "Puzzles: the hunt → the ladder and the hunt")
	rival := wrens.types(line+" as Wrens", "Hour: 00:00 → 09:00", "!Puzzles:")
	larks.types("/wordbot-admin status", "Europe/Berlin")
	larks.member("ann").presses(asked, "Join", "manage this")

	r.wait(time.Hour)
	asked = larks.presses(asked, "Join", "look again")
	owls.types("/wordbot-admin schedule 10:00 UTC")
	asked = larks.presses(asked, "Join", "look again", "!Hour")
	larks.types("/wordbot-admin league", "in no league")
	if !strings.Contains(button(t, asked, "Join").Action.String(), line[strings.LastIndex(line, " ")+1:]) {
		t.Error("the code was stored with the long name")
	}
	larks.presses(asked, "Join", "now plays in Friday League as "+name)
	larks.types("/wordbot-admin status", "Europe/Berlin", "09:00")

	for range 5 {
		wrens.presses(rival, "Join", "does not work")
	}
	wrens.presses(rival, "Join", "Too many")
}
