package trial

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/sleep"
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
	database *cluster
	settings [2][]string
	traps    [2]trap
	bots     [2]*process

	aimed        aims
	probes       int
	failedProbes []string
}

func replicas(ctx context.Context, o Options, r *Report) error {
	database, err := startCluster(ctx)
	if err != nil {
		return err
	}
	defer database.remove()
	rig, err := newFaultRig(ctx, o, fakediscord.Options{Guilds: 2, Shards: 2, IdentifyGap: identifyGap})
	if err != nil {
		return err
	}
	defer rig.close()
	p := &pair{faultRig: rig, database: database, aimed: aims{}}
	defer p.kill()

	// They start together on an empty database, so both want to migrate it.
	var starting errgroup.Group
	for i := range p.bots {
		p.settings[i] = append(rig.settings(&p.traps[i]), database.setting(), "DISCORD_SHARD_COUNT=2", fmt.Sprintf("DISCORD_REPLICA=%d/2", i+1))
		starting.Go(func() error { return p.launch(ctx, i) })
	}
	if err := starting.Wait(); err != nil {
		return err
	}
	rounds := o.scaled(fullReplicaRounds)
	for round := range rounds {
		if err := rig.round(ctx, 4*act, func() error { return p.disturb(ctx, round) }); err != nil {
			return err
		}
		o.Log.Info("a round is over", "round", round+1, "of", rounds)
	}

	r.figure("replicas killed, and database crashes", "%d of each", rounds)
	p.aimed.report(r)
	r.figure("probes of the survivor", "%d", p.probes)
	r.none("  answered wrongly or not at all", p.failedProbes)
	return rig.audit(ctx, r)
}

func (p *pair) launch(ctx context.Context, i int) (err error) {
	if p.bots[i], err = launch(ctx, p.Options, fmt.Sprint("replica-", i+1), p.settings[i]...); err != nil {
		return err
	}
	return errors.Join(p.bots[i].awaitConnection(ctx, p.discord), p.bots[i].awaitConnection(ctx, p.slack))
}

func (p *pair) kill() {
	for _, bot := range p.bots {
		if bot != nil {
			bot.kill()
		}
	}
}

// disturb kills one replica, crashes the database under the other, and brings both back.
func (p *pair) disturb(ctx context.Context, round int) error {
	victim, random := round%2, p.random(-1-round)
	// Groups 0 and 1 are on either shard. No scenario uses this channel.
	prober := actor{group: 1 - victim, channel: 1, seat: seats - 1}
	top := command{line: "/wordbot top", isRight: saying("Top players")}

	sleep.For(ctx, between(random, act, act+act/4))
	landed, err := p.traps[victim].killAt(ctx, p.bots[victim], p.platforms()[round/2%2], afterPost)
	if err != nil {
		return err
	}
	p.aimed.add(afterPost, landed)
	p.noteFault()
	p.discord.ForgetNonces()
	sleep.For(ctx, act)
	p.probe(ctx, prober, top, answered)

	if err := p.database.crash(ctx); err != nil {
		return err
	}
	p.noteFault()
	for time.Since(p.lastFault()) < act && sleep.For(ctx, 2*time.Second) {
		p.probe(ctx, prober, ladderCommand(ladder.Query{From: "cold", To: "warm"}), answered)
		p.probe(ctx, prober, traceCommand(board, "hear"), answered)
		p.probe(ctx, prober, command{line: "/guess heal", isRight: saying("try again")}, apology)
	}
	if err := p.database.start(ctx); err != nil {
		return err
	}
	p.noteFault()
	p.discord.ForgetNonces()
	// The survivor has to mend itself.
	sleep.For(ctx, 3*time.Second)
	p.probe(ctx, prober, top, answered)

	err = p.launch(ctx, victim)
	sleep.For(ctx, time.Until(p.lastFault().Add(act)))
	return err
}

// probe sends a command once on each platform.
func (p *pair) probe(ctx context.Context, from actor, c command, want outcome) {
	for _, on := range p.platforms() {
		p.probes++
		if reply, result := try(ctx, on, from, c.line); result != want || !c.isRight(reply) {
			p.failedProbes = append(p.failedProbes, fmt.Sprintf("%s on %s got %q", c.line, on.name(), reply.text))
		}
	}
}
