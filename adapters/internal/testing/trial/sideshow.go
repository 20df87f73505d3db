package trial

import (
	"context"
	"sync"
	"time"
)

// sideshow is the tables that play beside a crowd, and are audited as in the kill trials.
type sideshow struct {
	Options
	firstGroup int
	// opening starts at once, since these can take over a minute. One of repeated then starts at each interval.
	opening, repeated []play
	interval          time.Duration
	postLimit         time.Duration
}

func besideDiscord(o Options, firstGroup int, postLimit time.Duration) sideshow {
	return sideshow{
		Options: o, firstGroup: firstGroup, interval: time.Second, postLimit: postLimit,
		opening:  []play{(*table).night, (*table).night, (*table).reminder, (*table).reminder, (*table).reminder, (*table).reminder},
		repeated: []play{(*table).challenge, (*table).stoppedNight, (*table).leagueTeam},
	}
}

func besideSlack(o Options) sideshow {
	return sideshow{
		Options: o, firstGroup: slackGroups, interval: 5 * time.Second, postLimit: postLimit,
		opening:  []play{(*table).workspacePost, (*table).night, (*table).reminder, (*table).reminder},
		repeated: []play{(*table).challenge, (*table).workspaceLadder, (*table).stoppedNight},
	}
}

// holdBeside is [venue.hold] with a sideshow. It returns when that is over too.
func (v *venue) holdBeside(ctx context.Context, r *Report, s sideshow, perSecond int, more func(sent int) bool) (*tally, error) {
	h, err := newHall(ctx, s.Options, s.firstGroup)
	if err != nil {
		return nil, err
	}
	playing, giveUp := context.WithCancel(ctx)
	defer giveUp()
	loaded, rest := context.WithCancel(ctx)
	defer rest()
	var tables sync.WaitGroup
	open := func(p play) {
		t := h.open(loaded, v.platform, p, time.Time{})
		tables.Go(func() { t.run(playing) })
	}
	for _, p := range s.opening {
		open(p)
	}
	if _, shared := v.platform.(slack); shared {
		<-h.slackDay // the crowd asks for its league's table
	}
	tables.Go(func() {
		for turn := 0; sleep(loaded, s.interval); turn++ {
			open(s.repeated[turn%len(s.repeated)])
		}
	})
	t, err := v.hold(ctx, r, perSecond, more)
	if rest(); err != nil {
		giveUp()
	}
	defer time.AfterFunc(s.postLimit+time.Minute, giveUp).Stop()
	tables.Wait()
	if err == nil {
		h.report(ctx, r, s.postLimit)
	}
	return t, err
}
