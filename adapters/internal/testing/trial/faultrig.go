package trial

import (
	"context"
	"errors"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// A round as long as nightRound has a whole night after every so many scenarios.
	nightRound, nightEvery = 45 * time.Second, 22
	nightLimit             = 6 * time.Minute
)

// faultRig is both platforms, full of groups that play on through the bot's faults.
type faultRig struct {
	*scenarios
	discord discord
	slack   slack
	proxies []*httptest.Server
	// nights are those that go on into the next round.
	nights sync.WaitGroup
	// turns counts the scenarios that each platform has had.
	turns map[platform]int
}

func newFaultRig(ctx context.Context, o Options, fake fakediscord.Options) (*faultRig, error) {
	shared, err := newScenarios(ctx, o, 1)
	if err != nil {
		return nil, err
	}
	d, err := startDiscord(fake)
	if err != nil {
		return nil, err
	}
	return &faultRig{scenarios: shared, discord: d, slack: startSlack(), turns: map[platform]int{}}, nil
}

func (rig *faultRig) close() {
	for _, proxy := range rig.proxies {
		proxy.Close()
	}
	rig.discord.Close()
	rig.slack.Close()
}

func (rig *faultRig) platforms() []platform { return []platform{rig.slack, rig.discord} }

// settings point a bot at both platforms, through a trap's proxies.
func (rig *faultRig) settings(t *trap) (settings []string) {
	for _, p := range rig.platforms() {
		proxy := t.proxy(p)
		rig.proxies, settings = append(rig.proxies, proxy), append(settings, p.settings(proxy.URL)...)
	}
	return settings
}

// round opens one scenario after another for as long as faults runs, which should
// take about length. It returns when all have played and had their posts, or given up.
func (rig *faultRig) round(ctx context.Context, length time.Duration, faults func() error) error {
	playing, giveUp := context.WithCancel(ctx)
	defer giveUp()
	disturbed, endFaults := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		const scenarioEvery = 400 * time.Millisecond
		ends := time.Now().Add(length)
		for going := true; going; going = sleep.For(disturbed, scenarioEvery) {
			on, next := rig.nextScript(length < nightRound)
			one := rig.open(disturbed, on, next, ends)
			running.Go(func() { one.run(playing) })
			if length >= nightRound && len(rig.all)%nightEvery == 0 {
				rig.openNight(ctx, disturbed, ends)
			}
		}
	})
	err := faults()
	endFaults()
	if err != nil {
		giveUp()
	}
	defer time.AfterFunc(postLimit+time.Minute, giveUp).Stop()
	running.Wait()
	return errors.Join(err, ctx.Err())
}

// nextScript gives Slack one scenario in five, which is about all that its limits allow. Discord's
// list has an odd length, so odd and even groups, and with them both shards, get each script.
func (rig *faultRig) nextScript(shortRound bool) (platform, script) {
	const slackEvery = 5
	var on platform = rig.discord
	scripts := []script{
		(*scenario).relay, (*scenario).stoppedHunt, (*scenario).leagueTeam, (*scenario).postNow, (*scenario).challenge,
		(*scenario).stoppedNight, (*scenario).serverLadder, (*scenario).scheduledPost, (*scenario).relay,
	}
	switch n := len(rig.all); {
	case n == 0:
		return rig.slack, (*scenario).workspacePost
	case n%slackEvery == 0:
		on, scripts = rig.slack, []script{(*scenario).relay, (*scenario).workspaceLadder, (*scenario).stoppedHunt, (*scenario).challenge, (*scenario).stoppedNight, (*scenario).relay}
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
// round's faults, so only those of the next can strike between its games.
func (rig *faultRig) openNight(ctx, disturbed context.Context, faultsEnd time.Time) {
	one := rig.open(disturbed, rig.platforms()[min(len(rig.all)/nightEvery%3, 1)], (*scenario).night, faultsEnd)
	rig.nights.Go(func() {
		ctx, cancel := context.WithTimeout(ctx, nightLimit)
		defer cancel()
		one.run(ctx)
	})
}

// audit first waits for the tasks that the last fault cut off, as they could
// still repeat a post.
func (rig *faultRig) audit(ctx context.Context, r *Report) error {
	rig.nights.Wait()
	if !sleep.For(ctx, time.Until(rig.lastFault().Add(rig.lease()))) {
		return ctx.Err()
	}
	rig.report(ctx, r, postLimit)
	for _, p := range rig.platforms() {
		r.checkRules(p)
	}
	return nil
}
