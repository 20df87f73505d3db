package trial

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	fullKills = 100
	// A round of kills is shorter than two leases. Endless kills could cut off one
	// task again and again, and no limit on a post's wait would mean anything.
	roundLength = time.Minute
)

func killsOnSQLite(ctx context.Context, o Options, r *Report) error {
	return kills(ctx, o, r, "WORDBOT_DATABASE="+o.sqlite())
}

func killsOnPostgres(ctx context.Context, o Options, r *Report) error {
	if o.Postgres != "" {
		return kills(ctx, o, r, "WORDBOT_DATABASE="+o.Postgres)
	}
	database, err := startCluster(ctx)
	if err != nil {
		return err
	}
	defer database.remove()
	return kills(ctx, o, r, database.setting())
}

func kills(ctx context.Context, o Options, r *Report, database string) error {
	rig, err := newFaultRig(ctx, o, fakediscord.Options{})
	if err != nil {
		return err
	}
	defer rig.close()
	settings := append(rig.settings(&rig.trap), database)
	bot, err := launch(ctx, o, "wordbot", settings...)
	if err != nil {
		return err
	}
	defer func() { bot.kill() }()

	random, total, done := o.random(0), o.scaled(fullKills), 0
	aimed := aims{}
	// The kills take turns among the platforms, and among the moments.
	killAndRestart := func() error {
		platforms, moments := rig.platforms(), moments()
		on, at := platforms[done%len(platforms)], moments[done/len(platforms)%len(moments)]
		if err := bot.awaitConnection(ctx, on); err != nil {
			return err
		}
		if done > 0 { // the first lies in wait for Slack's only daily post
			sleep.For(ctx, between(random, 0, 1500*time.Millisecond))
		}
		landed, err := rig.trap.killAt(ctx, bot, on, at)
		if err != nil {
			return err
		}
		aimed.add(at, landed)
		done++
		rig.noteFault()
		// Discord's own guard against repeats would hide a fault in the bot's.
		rig.discord.ForgetNonces()
		next, err := launch(ctx, o, "wordbot", settings...)
		if err == nil {
			bot = next
		}
		return err
	}
	for done < total {
		began := time.Now()
		err := rig.round(ctx, min(roundLength, time.Duration(total-done)*time.Second), func() (err error) {
			for err == nil && done < total && time.Since(began) < roundLength {
				err = killAndRestart()
			}
			return err
		})
		if err != nil {
			return err
		}
		o.Log.Info("a round is over", "kills", done, "of", total)
	}

	r.figure("kills", "%d", done)
	aimed.report(r)
	return rig.audit(ctx, r)
}
