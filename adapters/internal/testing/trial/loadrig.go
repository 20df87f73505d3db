package trial

import (
	"fmt"
	"time"
)

// loadRig is a bot, or its replicas, with a crowd on one platform.
type loadRig struct {
	*crowd
	bots []*process
	// livePuzzles returns the puzzles that a group of the crowd has had in play.
	livePuzzles func(group int) []livePuzzle
}

func noPuzzles(int) []livePuzzle { return nil }

// newLoadRig has the crowd play in the platform's first groups, with one bot on SQLite.
func newLoadRig(r *run, p platform, groups int, settings ...string) *loadRig {
	return gatherOn(r, launchOn(r, p, settings...), p, groups)
}

func gatherOn(r *run, bot *process, p platform, groups int) *loadRig {
	if _, joined := p.(discord); !joined { // Discord's servers have the bot from the start
		r.sideBySide(groups, adminsAtOnce, p.join)
	}
	return &loadRig{crowd: gather(r, p, groups), bots: []*process{bot}, livePuzzles: noPuzzles}
}

// stretch is the crowd's commands over some time, and the seconds of processor time that the bot used.
type stretch struct {
	exchanges    []*exchange
	began, ended time.Time
	processor    float64
}

// measure sends the crowd's commands at a fixed rate.
func (rig *loadRig) measure(r *run, perSecond int, more func(sent int) bool) (s stretch) {
	before := rig.processorTime(r)
	s.began = time.Now()
	s.exchanges = keepTimetable(r, perSecond, more, func() command { return rig.next(r) })
	s.ended = time.Now()
	s.processor = rig.processorTime(r) - before
	return s
}

func (rig *loadRig) processorTime(r *run) (seconds float64) {
	for _, bot := range rig.bots {
		seconds += bot.metrics(r)["process_cpu_seconds_total"]
	}
	return seconds
}

func (s stretch) processorEach() string {
	return fmt.Sprintf("%.2f ms", s.processor*1000/float64(len(s.exchanges)))
}

// report requires every command to be answered rightly and in time, with as many pictures as the platform allows.
func (rig *loadRig) report(r *Report, s stretch, mostPictures int) {
	t := judge(s.exchanges, rig.livePuzzles)
	t.report(r, min(t.wantedPicture, mostPictures))
	reportLaying(r, s.exchanges, rig.livePuzzles)
	r.figure("  the bot's processor time for each", "%s", s.processorEach())
}
