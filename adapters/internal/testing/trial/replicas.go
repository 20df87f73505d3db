package trial

import (
	"fmt"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/solver/ladder"
)

const (
	fullReplicaRounds = 4
	// A round has four acts: both replicas, one, one with no database, and both again.
	act = 12 * time.Second
)

// pair is two replicas and their database. Replica i holds shard i, which has
// the Discord groups of that parity.
type pair struct {
	*faultRig
	database     *cluster
	environments [2][]string
	traps        [2]trap
	bots         [2]*process

	probes       int
	failedProbes []string
}

func replicas(r *run) {
	p := &pair{database: startCluster(r), faultRig: newFaultRig(r, fakediscord.Options{Guilds: 2, Shards: 2, IdentifyGap: identifyGap})}
	for i := range p.bots {
		p.environments[i] = append(p.settings(r, &p.traps[i]), p.database.setting())
		p.environments[i] = append(p.environments[i], shareOf(i, len(p.bots))...)
	}
	// They start together on an empty database, so both want to migrate it.
	r.sideBySide(len(p.bots), len(p.bots), p.launch)
	r.sideBySide(len(p.bots), 1, p.slack.join) // the probes' groups
	rounds := r.scaled(fullReplicaRounds)
	for round := range rounds {
		p.playThrough(r, 4*act, func() { p.disturb(r, round) })
		r.Log.Info("a round is over", "round", round+1, "of", rounds)
	}
	r.figure("replicas killed, and database crashes", "%d of each", rounds)
	p.aimed.report(r.Report)
	r.figure("probes of the survivor", "%d", p.probes)
	r.none("  answered wrongly or not at all", p.failedProbes)
	p.audit(r)
}

func (p *pair) launch(r *run, i int) {
	p.bots[i] = launch(r, fmt.Sprint("replica-", i+1), p.environments[i]...)
	p.bots[i].awaitConnection(r, p.discord)
	p.bots[i].awaitConnection(r, p.slack)
}

// disturb kills one replica, crashes the database under the other, and brings both back.
func (p *pair) disturb(r *run, round int) {
	victim, random := round%2, r.random(-1-round)
	// Groups 0 and 1 are on either shard. No scenario uses this channel.
	prober := actor{group: 1 - victim, channel: 1, seat: seats - 1}
	top := command{line: "/wordbot top", isRight: saying("Top players")}

	r.sleep(between(random, act, act+act/4))
	p.kill(r, &p.traps[victim], p.bots[victim], p.platforms()[round/2%2], afterPost)
	r.sleep(act)
	p.probe(r, prober, top, answered)

	r.must(p.database.crash(r.ctx))
	p.noteFault()
	for time.Since(p.lastFault()) < act {
		r.sleep(2 * time.Second)
		p.probe(r, prober, ladderCommand(ladder.Query{From: "cold", To: "warm"}), answered)
		p.probe(r, prober, traceCommand(board, "hear"), answered)
		p.probe(r, prober, command{line: "/guess heal", isRight: saying("try again")}, apology)
	}
	r.must(p.database.start(r.ctx))
	p.noteFault()
	p.discord.ForgetNonces()
	// The survivor has to mend itself.
	r.sleep(3 * time.Second)
	p.probe(r, prober, top, answered)

	p.launch(r, victim)
	r.sleep(time.Until(p.lastFault().Add(act)))
}

// probe sends a command once on each platform.
func (p *pair) probe(r *run, from actor, c command, want outcome) {
	for _, on := range p.platforms() {
		p.probes++
		if reply, result := try(r.ctx, on, from, c.line); result != want || !c.isRight(reply) {
			p.failedProbes = append(p.failedProbes, fmt.Sprintf("%s on %s got %q", c.line, on.name(), reply.text))
		}
	}
}
