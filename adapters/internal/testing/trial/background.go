package trial

import (
	"context"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// background lists the scenarios that play beside a crowd, and are audited as in the kill trials.
type background struct {
	firstGroup int
	// opening starts at once, since these can take over a minute. One of repeated then starts at each interval.
	opening, repeated []script
	interval          time.Duration
	postLimit         time.Duration
}

func discordBackground(firstGroup int, postLimit time.Duration) background {
	return background{
		firstGroup: firstGroup, interval: time.Second, postLimit: postLimit,
		opening:  []script{(*scenario).night, (*scenario).night, (*scenario).reminder, (*scenario).reminder, (*scenario).reminder, (*scenario).reminder},
		repeated: []script{(*scenario).challenge, (*scenario).stoppedNight, (*scenario).leagueTeam},
	}
}

func slackBackground() background {
	return background{
		firstGroup: slackGroups, interval: 5 * time.Second, postLimit: postLimit,
		opening:  []script{(*scenario).workspacePost, (*scenario).night, (*scenario).reminder, (*scenario).reminder},
		repeated: []script{(*scenario).challenge, (*scenario).workspaceLadder, (*scenario).stoppedNight},
	}
}

// measureBeside is [loadRig.measure] with scenarios in the background. It returns when they are over too.
func (rig *loadRig) measureBeside(ctx context.Context, o Options, b background, perSecond int, more func(sent int) bool) (stretch, *scenarios, error) {
	others, err := newScenarios(ctx, o, b.firstGroup)
	if err != nil {
		return stretch{}, nil, err
	}
	playing, giveUp := context.WithCancel(ctx)
	defer giveUp()
	loaded, endLoad := context.WithCancel(ctx)
	defer endLoad()
	var running sync.WaitGroup
	open := func(p script) {
		one := others.open(loaded, rig.platform, p, time.Time{})
		running.Go(func() { one.run(playing) })
	}
	for _, p := range b.opening {
		open(p)
	}
	if _, shared := rig.platform.(slack); shared {
		<-others.slackDay // the crowd asks for its league's table
	}
	running.Go(func() {
		for turn := 0; sleep.For(loaded, b.interval); turn++ {
			open(b.repeated[turn%len(b.repeated)])
		}
	})
	s, err := rig.measure(ctx, perSecond, more)
	if endLoad(); err != nil {
		giveUp()
	}
	defer time.AfterFunc(b.postLimit+time.Minute, giveUp).Stop()
	running.Wait()
	return s, others, err
}
