package trial

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	// A round as long as nightRound has a whole night after every so many scenarios.
	nightRound, nightEvery = 45 * time.Second, 14
	nightLimit             = 6 * time.Minute
)

// faultRig is both platforms, full of groups that play on through the bot's faults.
type faultRig struct {
	*scenarios
	discord discord
	slack   platform
	// longNights are those that go on into the next round.
	longNights sync.WaitGroup
	// turns counts the scenarios that each platform has had.
	turns map[platform]int
	aimed aims
}

func newFaultRig(r *run, fake fakediscord.Options) *faultRig {
	rig := &faultRig{scenarios: newScenarios(r, 1, postLimit), discord: startDiscord(r, fake), turns: map[platform]int{}, aimed: aims{}}
	if r.site != nil {
		rig.slack = startWorkspaces(r)
	} else {
		rig.slack = startSlack(r)
	}
	return rig
}

func (rig *faultRig) platforms() []platform { return []platform{rig.slack, rig.discord} }

// settings point a bot at both platforms, through a trap.
func (rig *faultRig) settings(r *run, t *trap) []string {
	return append(t.front(r, rig.slack), t.front(r, rig.discord)...)
}

// kill has a bot's trap kill it at a moment. It is the players who know of a move, and behind a proxy they then all reach that bot.
func (rig *faultRig) kill(r *run, t *trap, bot *process, on platform, at moment) {
	if at == duringMove || at == afterMove {
		t = &rig.trap
		if r.site != nil {
			r.site.favour(bot)
		}
	}
	landed, err := t.killAt(r.ctx, bot, on, at)
	r.must(err)
	rig.aimed.add(at, landed)
	rig.noteFault()
	// Discord's own guard against repeats would hide a fault in the bot's.
	rig.discord.ForgetNonces()
}

// playThrough opens one scenario after another for as long as faults runs, which should take about length.
func (rig *faultRig) playThrough(r *run, length time.Duration, faults func()) {
	rig.playRound(r, func(rd *round) {
		rd.faultsEnd = time.Now().Add(length)
		openNext := func(int) {
			on, next := rig.nextScript(length < nightRound)
			rd.open(r, on, next)
			if length >= nightRound && len(rig.all)%nightEvery == 0 {
				rig.openNight(r, rd)
			}
		}
		openNext(0)
		rd.every(400*time.Millisecond, openNext)
		faults()
	})
}

// nextScript gives Slack one scenario in five, which is about all that one workspace's limits allow, or
// two in four if it is hosted. The list has an odd length, so odd and even groups, and with them both shards, get each script.
func (rig *faultRig) nextScript(shortRound bool) (platform, script) {
	const slackEvery = 5
	var on platform = rig.discord
	scripts := []script{
		(*scenario).relay, (*scenario).theme, (*scenario).stoppedHunt, (*scenario).club, (*scenario).leagueTeam,
		(*scenario).themedChallenge, (*scenario).postNow, (*scenario).challenge, (*scenario).stoppedNight, (*scenario).moderated,
		(*scenario).serverLadder, (*scenario).soloTheme, (*scenario).scheduledPost, (*scenario).theme, (*scenario).relay,
	}
	_, hosted := rig.slack.(*workspaces)
	switch n := len(rig.all); {
	case hosted && n%4 < 2:
		on = rig.slack
	case hosted:
	case n == 0:
		return rig.slack, (*scenario).workspacePost
	case n%slackEvery == 0:
		on, scripts = rig.slack, []script{
			(*scenario).relay, (*scenario).theme, (*scenario).workspaceLadder, (*scenario).themedChallenge, (*scenario).stoppedHunt,
			(*scenario).club, (*scenario).challenge, (*scenario).stoppedNight, (*scenario).soloTheme, (*scenario).relay,
		}
	}
	turn := rig.turns[on]
	rig.turns[on]++
	// These two wait for the clock. They come early, and only once in a short round, which would have to wait for the last.
	if !shortRound || turn < len(scripts)+2 {
		scripts = slices.Insert(scripts, 1, (*scenario).timedHunt, (*scenario).reminder)
	}
	return on, scripts[turn%len(scripts)]
}

// openNight starts a night that no round waits for. Its first game outlasts this
// round's faults, so only those of the next can strike between its games. Some are weekly ones, which wait for their minute.
func (rig *faultRig) openNight(r *run, rd *round) {
	turn := len(rig.all) / nightEvery
	s, follows := rd.newScenario(r, rig.platforms()[min(turn%3, 1)]), (*scenario).night
	if _, shared := s.platform.(slack); turn%2 == 1 && !shared {
		follows = (*scenario).weeklyNight
	}
	rig.longNights.Go(func() {
		ctx, cancel := context.WithTimeout(r.ctx, nightLimit)
		defer cancel()
		s.play(ctx, r, follows)
	})
}

// audit first waits for the tasks that the last fault cut off, as they could
// still repeat a post.
func (rig *faultRig) audit(r *run) {
	rig.longNights.Wait()
	r.sleep(time.Until(rig.lastFault().Add(r.lease())))
	rig.report(r)
	for _, p := range rig.platforms() {
		r.checkRules(p)
	}
}
