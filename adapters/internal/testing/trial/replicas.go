package trial

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	fullReplicaRounds = 4
	// A round has four acts: both replicas, one, one with no database, and both again.
	act = 12 * time.Second
)

// pair is two replicas and their database. Replica i holds shard i, which has
// the Discord groups of that parity.
type pair struct {
	*arena
	database *cluster
	settings [2][]string
	traps    [2]trap
	bots     [2]*process

	landed       int
	probes       int
	failedProbes []string
}

func replicas(ctx context.Context, o Options, r *Report) error {
	database, err := startCluster(ctx)
	if err != nil {
		return err
	}
	defer database.remove()
	a, err := newArena(ctx, o, fakediscord.Options{Guilds: 2, Shards: 2, IdentifyGap: identifyGap})
	if err != nil {
		return err
	}
	defer a.close()
	p := &pair{arena: a, database: database}
	defer p.kill()

	// They start together on an empty database, so both want to migrate it.
	var starting errgroup.Group
	for i := range p.bots {
		p.settings[i] = append(a.settings(&p.traps[i]), database.setting(), "DISCORD_SHARD_COUNT=2", fmt.Sprintf("DISCORD_REPLICA=%d/2", i+1))
		starting.Go(func() error { return p.launch(ctx, i) })
	}
	if err := starting.Wait(); err != nil {
		return err
	}
	rounds := o.scaled(fullReplicaRounds)
	for round := range rounds {
		if err := a.round(ctx, 4*act, func() error { return p.disturb(ctx, round) }); err != nil {
			return err
		}
		o.Log.Info("a round is over", "round", round+1, "of", rounds)
	}

	r.figure("replicas killed, and database crashes", "%d of each", rounds)
	r.require(p.landed > 0, "  "+string(afterPost), "%d", p.landed)
	r.figure("probes of the survivor", "%d", p.probes)
	r.none("  answered wrongly or not at all", p.failedProbes)
	return a.audit(ctx, r)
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
	// Groups 0 and 1 are on either shard. No table uses this channel.
	prober := actor{group: 1 - victim, channel: 1, seat: seats - 1}

	sleep(ctx, between(random, act, act+act/4))
	if p.traps[victim].spring(ctx, p.bots[victim], p.platforms()[round/2%2], afterPost) == afterPost {
		p.landed++
	}
	p.noteFault()
	p.discord.ForgetNonces()
	sleep(ctx, act)
	p.probe(ctx, prober, "/wordbot top", answered, "Top players")

	if err := p.database.crash(ctx); err != nil {
		return err
	}
	p.noteFault()
	for time.Since(p.lastFault()) < act && sleep(ctx, 2*time.Second) {
		p.probe(ctx, prober, "/ladder cold warm", answered, "4 steps")
		p.probe(ctx, prober, "/grid "+board+" find heal diagonal", answered, "HEAL")
		p.probe(ctx, prober, "/guess heal", apology, "try again")
	}
	if err := p.database.start(ctx); err != nil {
		return err
	}
	p.noteFault()
	p.discord.ForgetNonces()
	// The survivor has to mend itself.
	sleep(ctx, 3*time.Second)
	p.probe(ctx, prober, "/wordbot top", answered, "Top players")

	err := p.launch(ctx, victim)
	sleep(ctx, time.Until(p.lastFault().Add(act)))
	return err
}

// probe sends a command once on each platform.
func (p *pair) probe(ctx context.Context, from actor, line string, want outcome, phrase string) {
	for _, on := range p.platforms() {
		p.probes++
		if reply, result := try(ctx, on, from, line); result != want || !reply.says(phrase) {
			p.failedProbes = append(p.failedProbes, fmt.Sprintf("%s on %s got %q", line, on.name(), reply.text))
		}
	}
}
