package trial

import "time"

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
func (rig *loadRig) measureBeside(r *run, b background, perSecond int, more func(sent int) bool) (s stretch, others *scenarios) {
	others = newScenarios(r, b.firstGroup, b.postLimit)
	others.playRound(r, func(rd *round) {
		for _, next := range b.opening {
			rd.open(r, rig.platform, next)
		}
		if _, shared := rig.platform.(slack); shared {
			<-others.slackDay // the crowd asks for its league's table
		}
		rd.every(b.interval, func(turn int) { rd.open(r, rig.platform, b.repeated[turn%len(b.repeated)]) })
		s = rig.measure(r, perSecond, more)
	})
	return s, others
}
