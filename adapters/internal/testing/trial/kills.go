package trial

import (
	"fmt"
	"slices"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	fullKills = 100
	// A round of kills is shorter than two leases. Endless kills could cut off one
	// task again and again, and no limit on a post's wait would mean anything.
	roundLength = time.Minute
)

func killsOnSQLite(r *run) { kills(r, r.sqliteSetting(), 1) }

func killsOnPostgres(r *run) {
	if r.Postgres != "" {
		kills(r, "WORDBOT_DATABASE="+r.Postgres, 1)
	} else {
		kills(r, startCluster(r).setting(), 1)
	}
}

// kills strikes the replicas in turn.
func kills(r *run, database string, replicas int) {
	rig := newFaultRig(r, fakediscord.Options{Shards: replicas})
	bots, traps, settings := make([]*process, replicas), make([]trap, replicas), make([][]string, replicas)
	start := func(r *run, i int) { bots[i] = launch(r, fmt.Sprint("wordbot-", i+1), settings[i]...) }
	for i := range settings {
		settings[i] = slices.Concat(rig.settings(r, &traps[i]), shareOf(i, replicas), []string{database})
	}
	r.sideBySide(replicas, replicas, start)
	random, total, done := r.random(0), r.scaled(fullKills), 0
	platforms, moments := rig.platforms(), moments()
	for done < total {
		rig.playThrough(r, min(roundLength, time.Duration(total-done)*time.Second), func() {
			for began := time.Now(); done < total && time.Since(began) < roundLength; done++ {
				// The kills take turns among the platforms, and among the moments.
				on, at := platforms[done%len(platforms)], moments[done/len(platforms)%len(moments)]
				victim := done % replicas
				bots[victim].awaitConnection(r, on)
				if done > 0 { // the first is aimed at Slack's only daily post, which comes at once
					r.sleep(between(random, 0, 1500*time.Millisecond))
				}
				rig.kill(r, &traps[victim], bots[victim], on, at)
				start(r, victim)
			}
		})
		r.Log.Info("a round is over", "kills", done, "of", total)
	}
	r.figure("kills", "%d", done)
	rig.aimed.report(r.Report)
	rig.audit(r)
}
