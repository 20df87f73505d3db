package trial

import (
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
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

func soak(r *run) {
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups})
	rig := newLoadRig(r, d, discordGroups)
	total := r.scaled(fullCommands)
	var levels []level
	nextGroup := discordGroups
	for _, commands := range []int{total / 10, total - total/10} {
		s, others := rig.measureBeside(r, soakBackground(nextGroup), soakRate, upTo(commands))
		nextGroup += len(others.all)
		rig.report(r.Report, s, everyPicture)
		others.report(r)
		rig.restarted.Wait()
		r.sleep(rest)
		levels = append(levels, rig.bots[0].level(r))
		r.Log.Info("measured at rest", "commands", rig.sent)
	}
	grew := func(label, format string, before, after float64) {
		growth := after/before - 1
		r.require(growth <= mostGrowth, label, format+", then "+format+" (%+.1f%%; limit +%.0f%%)", before, after, growth*100, mostGrowth*100)
	}
	grew("live heap", "%.2f MB", levels[0].heap/megabyte, levels[1].heap/megabyte)
	grew("goroutines", "%.0f", levels[0].goroutines, levels[1].goroutines)
	r.checkRules(d)
	rig.bots[0].reportResident(r, "peak resident memory", mostResident)
}
