package trial

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	fullCommands = 200_000
	soakRate     = 400
	mostGrowth   = 0.10
	mostResident = 120 * megabyte
	// rest lets the scoreboards catch up and the idle connections time out. Their
	// number says only how large the last burst was.
	rest = 75 * time.Second
)

func soak(ctx context.Context, o Options, r *Report) error {
	rig, d, err := openDiscord(ctx, o, fakediscord.Options{Guilds: discordGroups}, discordGroups)
	if err != nil {
		return err
	}
	defer rig.close()
	total := o.scaled(fullCommands)
	var levels []level
	for _, commands := range []int{total / 10, total - total/10} {
		s, err := rig.measure(ctx, soakRate, upTo(commands))
		if err != nil {
			return err
		}
		rig.report(r, s, everyPicture)
		rig.restarted.Wait()
		sleep.For(ctx, rest)
		resting, err := rig.bot.level(ctx)
		if err != nil {
			return err
		}
		levels = append(levels, resting)
		o.Log.Info("measured at rest", "commands", rig.sent)
	}
	grew := func(label, format string, before, after float64) {
		growth := after/before - 1
		r.require(growth <= mostGrowth, label, format+", then "+format+" (%+.1f%%; limit +%.0f%%)", before, after, growth*100, mostGrowth*100)
	}
	grew("live heap", "%.2f MB", levels[0].heap/megabyte, levels[1].heap/megabyte)
	grew("goroutines", "%.0f", levels[0].goroutines, levels[1].goroutines)
	r.checkRules(d)
	return rig.bot.reportResident(r, "peak resident memory", mostResident)
}
