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
		opening: []script{
			(*scenario).night, (*scenario).night, (*scenario).weeklyNight, (*scenario).weeklyNight,
			(*scenario).reminder, (*scenario).reminder, (*scenario).reminder, (*scenario).reminder,
		},
		repeated: append(briefScripts(), (*scenario).leagueTeam),
	}
}

// briefScripts need a group of their own, and wait for no minute of the clock.
func briefScripts() []script {
	return []script{
		(*scenario).theme, (*scenario).club, (*scenario).themedChallenge, (*scenario).moderated, (*scenario).challenge, (*scenario).stoppedNight,
	}
}

// soakBackground opens with all that it repeats, so that what they load once is there at the first reading.
func soakBackground(firstGroup int) background {
	return background{firstGroup: firstGroup, interval: 10 * time.Second, postLimit: postLimit, opening: briefScripts(), repeated: briefScripts()}
}

func slackBackground() background {
	return background{
		firstGroup: slackGroups, interval: 5 * time.Second, postLimit: postLimit,
		opening: []script{(*scenario).workspacePost, (*scenario).night, (*scenario).weeklyNight, (*scenario).reminder, (*scenario).reminder},
		repeated: []script{
			(*scenario).theme, (*scenario).themedChallenge, (*scenario).club, (*scenario).challenge, (*scenario).workspaceLadder, (*scenario).stoppedNight,
		},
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
