package bot

import (
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestReminderThatIsCutOffIsTriedAgainAndComesOnce(t *testing.T) {
	t.Parallel()
	lost, unanswered := fault{errUnclear, false}, fault{errUnclear, true}
	for name, c := range map[string]struct {
		at      string
		faults  []fault
		between func(*rig)
		want    int
	}{
		"lost":               {"18:00", []fault{lost, lost, lost}, func(*rig) {}, 1},
		"its answer is lost": {"18:00", []fault{lost, unanswered}, func(*rig) {}, 1},
		"it cannot be seen":  {"18:00", []fault{unanswered}, func(r *rig) { r.platform.noHistory = true }, 1},
		"the day turns":      {"23:59", []fault{unanswered}, func(*rig) {}, 1},
		"within two hours":   {"18:00", []fault{lost}, func(r *rig) { r.skip(118 * time.Minute) }, 1},
		"too late":           {"18:00", []fault{lost}, func(r *rig) { r.skip(2 * time.Hour) }, 0},
		"played meanwhile":   {"18:00", []fault{lost}, func(r *rig) { r.player("ann").solves() }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := friday(t)
			r.player("ann").types("/wordbot remind " + c.at)
			r.platform.faults = c.faults
			r.waitUntil("2027-01-08 " + c.at)
			r.restart()
			c.between(r)
			for range 5 {
				r.wait(time.Minute)
			}
			r.posted("direct", c.want)
			r.waitUntil("2027-01-09 " + c.at)
			r.posted("direct", c.want+1)
		})
	}
}

func TestReminderThatIsSetAgainAfterATryComesOnce(t *testing.T) {
	t.Parallel()
	for name, try := range map[string]fault{
		"lost":               {errUnclear, false},
		"put off":            {&chat.BusyError{RetryAfter: time.Minute}, false},
		"its answer is lost": {errUnclear, true},
		"delivered":          {nil, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := friday(t)
			ann := r.player("ann")
			ann.types("/wordbot remind 18:00")
			r.platform.faults = []fault{try}
			r.waitUntil("2027-01-08 18:00")
			r.restart()
			ann.types("/wordbot remind 18:01")
			r.waitUntil("2027-01-08 18:01")
			r.posted("direct", 1)
			r.waitUntil("2027-01-09 18:01")
			r.posted("direct", 2)
		})
	}
}

func TestStarterLearnsWhyNothingFollows(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"/play relay", "/play hunt", "/play night", "/play challenge ladder", "/wordbot-admin post"} {
		t.Run(line, func(t *testing.T) {
			r := friday(t)
			r.platform.faults = []fault{{err: &chat.ChannelError{Code: "slack.posting_restricted"}}}
			r.player("admin").types(line)
			r.wait(time.Minute)
			holds(t, r.posted("told/admin", 1).Reply, "(private)", "#channel", "isn't allowed to post")
			r.posted("", 1)
		})
	}
}
