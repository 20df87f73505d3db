package trial

import (
	"context"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// round is a time of faults or of load, and the scenarios that start during it.
type round struct {
	*scenarios
	// disturbed ends with the faults or the load. Playing ends when the scenarios must give up.
	disturbed, playing context.Context
	// faultsEnd is about when that will be, or zero in a round of load.
	faultsEnd time.Time
	running   sync.WaitGroup
}

// playRound calls disturb, which starts scenarios and causes the faults or the load.
// It returns when those scenarios have played and had their posts, or given up.
func (ss *scenarios) playRound(r *run, disturb func(*round)) {
	playing, giveUp := context.WithCancel(r.ctx)
	disturbed, calm := context.WithCancel(playing)
	rd := &round{scenarios: ss, disturbed: disturbed, playing: playing}
	defer rd.running.Wait()
	defer giveUp()
	defer calm()
	disturb(rd)
	calm()
	defer time.AfterFunc(ss.postLimit+time.Minute, giveUp).Stop()
	rd.running.Wait()
	r.must(r.ctx.Err())
}

// newScenario takes a new group. Only one goroutine may call it at a time.
func (rd *round) newScenario(r *run, on platform) *scenario {
	group := rd.firstGroup + len(rd.all)
	s := &scenario{round: rd, platform: on, place: actor{group: group, seat: 1}, random: r.random(group)}
	rd.all = append(rd.all, s)
	return s
}

// open starts a scenario that the round waits for.
func (rd *round) open(r *run, on platform, follows script) {
	s := rd.newScenario(r, on)
	rd.running.Go(func() { s.play(rd.playing, r, follows) })
}

// every calls open after each interval, in the background, while the round is disturbed.
func (rd *round) every(interval time.Duration, open func(turn int)) {
	rd.running.Go(func() {
		for turn := 0; sleep.For(rd.disturbed, interval); turn++ {
			open(turn)
		}
	})
}

func (rd *round) faultsAreOver() bool { return rd.disturbed.Err() != nil }
