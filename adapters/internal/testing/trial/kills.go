package trial

import (
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	fullKills = 100
	// A round of kills is shorter than two leases. Endless kills could cut off one
	// task again and again, and no limit on a post's wait would mean anything.
	roundLength = time.Minute
)

func killsOnSQLite(r *run) { kills(r, r.sqliteSetting()) }

func killsOnPostgres(r *run) {
	if r.Postgres != "" {
		kills(r, "WORDBOT_DATABASE="+r.Postgres)
	} else {
		kills(r, startCluster(r).setting())
	}
}

func kills(r *run, database string) {
	rig := newFaultRig(r, fakediscord.Options{})
	settings := append(rig.settings(r, &rig.trap), database)
	bot := launch(r, "wordbot", settings...)
	random, total, done := r.random(0), r.scaled(fullKills), 0
	platforms, moments := rig.platforms(), moments()
	for done < total {
		rig.playThrough(r, min(roundLength, time.Duration(total-done)*time.Second), func() {
			for began := time.Now(); done < total && time.Since(began) < roundLength; done++ {
				// The kills take turns among the platforms, and among the moments.
				on, at := platforms[done%len(platforms)], moments[done/len(platforms)%len(moments)]
				bot.awaitConnection(r, on)
				if done > 0 { // the first is aimed at Slack's only daily post, which comes at once
					r.sleep(between(random, 0, 1500*time.Millisecond))
				}
				rig.kill(r, &rig.trap, bot, on, at)
				bot = launch(r, "wordbot", settings...)
			}
		})
		r.Log.Info("a round is over", "kills", done, "of", total)
	}
	r.figure("kills", "%d", done)
	rig.aimed.report(r.Report)
	rig.audit(r)
}
