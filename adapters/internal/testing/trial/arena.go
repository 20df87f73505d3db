package trial

import (
	"context"
	"errors"
	"net/http/httptest"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	// A round as long as nightRound has a whole night after every so many tables.
	nightRound, nightEvery = 45 * time.Second, 22
	nightLimit             = 6 * time.Minute
)

// arena is both platforms, full of groups that play on through the bot's faults.
type arena struct {
	*hall
	discord discord
	slack   slack
	taps    []*httptest.Server
	// nights are those that go on into the next round.
	nights sync.WaitGroup
	// turns counts the tables that each platform has had.
	turns map[platform]int
}

func newArena(ctx context.Context, o Options, fake fakediscord.Options) (*arena, error) {
	h, err := newHall(ctx, o, 1)
	if err != nil {
		return nil, err
	}
	d, err := startDiscord(fake)
	if err != nil {
		return nil, err
	}
	return &arena{hall: h, discord: d, slack: startSlack(), turns: map[platform]int{}}, nil
}

func (a *arena) close() {
	for _, tap := range a.taps {
		tap.Close()
	}
	a.discord.Close()
	a.slack.Close()
}

func (a *arena) platforms() []platform { return []platform{a.slack, a.discord} }

// settings lead a bot to both platforms by way of a trap.
func (a *arena) settings(t *trap) (settings []string) {
	for _, p := range a.platforms() {
		tap := t.tap(p)
		a.taps, settings = append(a.taps, tap), append(settings, p.settings(tap.URL)...)
	}
	return settings
}

// round opens one table after another for as long as faults runs, which should
// take about length. It returns when all have played and had their posts, or given up.
func (a *arena) round(ctx context.Context, length time.Duration, faults func() error) error {
	playing, giveUp := context.WithCancel(ctx)
	defer giveUp()
	stormy, calm := context.WithCancel(ctx)
	var tables sync.WaitGroup
	tables.Go(func() {
		const tableEvery = 400 * time.Millisecond
		ends := time.Now().Add(length)
		for going := true; going; going = sleep(stormy, tableEvery) {
			on, play := a.nextPlay()
			t := a.open(stormy, on, play, ends)
			tables.Go(func() { t.run(playing) })
			if length >= nightRound && len(a.tables)%nightEvery == 0 {
				a.openNight(ctx, stormy, ends)
			}
		}
	})
	err := faults()
	calm()
	if err != nil {
		giveUp()
	}
	defer time.AfterFunc(postLimit+time.Minute, giveUp).Stop()
	tables.Wait()
	return errors.Join(err, ctx.Err())
}

// nextPlay gives Slack one table in five, which is about all that its limits allow. Discord's
// list has an odd length, so odd and even groups, and with them both shards, get each kind of play.
func (a *arena) nextPlay() (platform, play) {
	const slackEvery = 5
	var on platform = a.discord
	plays := []play{
		(*table).relay, (*table).stoppedHunt, (*table).leagueTeam, (*table).postNow, (*table).challenge, (*table).stoppedNight,
		(*table).reminder, (*table).serverLadder, (*table).scheduledPost, (*table).timedHunt, (*table).relay,
	}
	switch n := len(a.tables); {
	case n == 0:
		return a.slack, (*table).workspacePost
	case n%slackEvery == 0:
		on, plays = a.slack, []play{
			(*table).relay, (*table).stoppedHunt, (*table).workspaceLadder, (*table).challenge,
			(*table).reminder, (*table).stoppedNight, (*table).timedHunt, (*table).relay,
		}
	}
	turn := a.turns[on]
	a.turns[on]++
	return on, plays[turn%len(plays)]
}

// openNight starts a night that no round waits for. Its first game outlasts this
// round's faults, so only those of the next can strike between its games.
func (a *arena) openNight(ctx, stormy context.Context, calmAt time.Time) {
	t := a.open(stormy, a.platforms()[min(len(a.tables)/nightEvery%3, 1)], (*table).night, calmAt)
	a.nights.Go(func() {
		ctx, cancel := context.WithTimeout(ctx, nightLimit)
		defer cancel()
		t.run(ctx)
	})
}

// audit first waits for the tasks that the last fault cut off, as they could
// still repeat a post.
func (a *arena) audit(ctx context.Context, r *Report) error {
	a.nights.Wait()
	if !sleep(ctx, time.Until(a.lastFault().Add(lease))) {
		return ctx.Err()
	}
	a.report(ctx, r, postLimit)
	for _, p := range a.platforms() {
		r.obeyed(p)
	}
	return nil
}
