package trial

import (
	"fmt"
	"time"
)

// loadRig is one bot on SQLite, with a crowd on one platform.
type loadRig struct {
	*crowd
	bot *process
	// liveLadders returns the ladders that a group of the crowd has had in play. By default it has none.
	liveLadders func(group int) []liveLadder
}

// newLoadRig has the crowd play in the platform's first groups.
func newLoadRig(r *run, p platform, groups int, settings ...string) *loadRig {
	bot := launchOn(r, p, settings...)
	return &loadRig{crowd: gather(r, p, groups), bot: bot, liveLadders: func(int) []liveLadder { return nil }}
}

// stretch is the crowd's commands over some time, and the bot's metrics on either side of them.
type stretch struct {
	exchanges     []*exchange
	began, ended  time.Time
	before, after metrics
}

// measure sends the crowd's commands at a fixed rate.
func (rig *loadRig) measure(r *run, perSecond int, more func(sent int) bool) (s stretch) {
	s.before = rig.bot.metrics(r)
	s.began = time.Now()
	s.exchanges = keepTimetable(r, perSecond, more, func() command { return rig.next(r) })
	s.ended = time.Now()
	s.after = rig.bot.metrics(r)
	return s
}

func (s stretch) processorEach() string {
	const seconds = "process_cpu_seconds_total"
	return fmt.Sprintf("%.2f ms", (s.after[seconds]-s.before[seconds])*1000/float64(len(s.exchanges)))
}

// report requires every command to be answered rightly and in time, with as many pictures as the platform allows.
func (rig *loadRig) report(r *Report, s stretch, mostPictures int) {
	t := judge(s.exchanges, rig.liveLadders)
	t.report(r, min(t.wantedPicture, mostPictures))
	r.figure("  the bot's processor time for each", "%s", s.processorEach())
}
