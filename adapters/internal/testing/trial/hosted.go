package trial

import (
	"fmt"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	hostedReplicas = 3
	// replicaRate is where the search for one replica's highest rate starts.
	replicaRate = 300
)

// hostedKills kills three replicas in turn, behind a proxy.
func hostedKills(r *run) {
	r.host()
	kills(r, startCluster(r).setting(), hostedReplicas)
}

// shareOf returns the settings that give one of some replicas its shard.
func shareOf(i, replicas int) []string {
	return []string{fmt.Sprint("DISCORD_SHARD_COUNT=", replicas), fmt.Sprintf("DISCORD_REPLICA=%d/%d", i+1, replicas)}
}

// hostedRates finds the highest rate that one, two and three replicas hold, on the same database.
func hostedRates(r *run) {
	r.host()
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups})
	settings := append(new(trap).front(r, d), startCluster(r).setting())
	var c *crowd
	rate := r.rate(replicaRate)
	for replicas := 1; replicas <= hostedReplicas; replicas++ {
		bots := make([]*process, replicas)
		r.sideBySide(replicas, replicas, func(r *run, i int) {
			bots[i] = launch(r, fmt.Sprint("replica-", i+1), append(shareOf(i, replicas), settings...)...)
			bots[i].awaitConnection(r, d)
		})
		if c == nil {
			c = gather(r, d, discordGroups)
		}
		rig := &loadRig{crowd: c, bots: bots, livePuzzles: noPuzzles}
		rig.measure(r, rate/2, upTo(rate)) // a new process has its indexes still to build
		holds, fails := rig.highestRate(r, rate)
		r.figure("the highest rate of "+counted(replicas, "replica"), "%d a second (%d fails)", holds, fails)
		rate = holds
		c.restarted.Wait()
		for _, bot := range bots {
			bot.kill()
		}
	}
	r.checkRulesButTiming(d)
}
