package trial

import (
	"context"
	"errors"
	"net/http/httptest"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/fakediscord"
)

// arena is both platforms, full of groups that play on through the bot's faults.
type arena struct {
	Options
	discord discord
	slack   slack
	taps    []*httptest.Server
	// trap is the one that hears of moves.
	trap    trap
	words   []string
	ladders [][]string

	tables []*table
	// slackDay is closed once the workspace has the day that it keeps for the whole trial.
	slackDay chan struct{}
	ledger   ledger
}

func newArena(ctx context.Context, o Options, fake fakediscord.Options) (*arena, error) {
	words, wordsErr := boardWords(ctx, o)
	ladders, laddersErr := relayLadders(ctx, o)
	if err := errors.Join(wordsErr, laddersErr); err != nil {
		return nil, err
	}
	d, err := startDiscord(fake)
	if err != nil {
		return nil, err
	}
	return &arena{Options: o, discord: d, slack: startSlack(), words: words, ladders: ladders, slackDay: make(chan struct{})}, nil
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
			t := a.nextTable(stormy, ends)
			tables.Go(func() { t.run(playing) })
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

// nextTable gives Slack one table in five, which is about all that its limits
// allow. Odd and even groups, and so both of Discord's shards, get each kind of play.
func (a *arena) nextTable(stormy context.Context, calmAt time.Time) *table {
	const slackEvery = 5
	onSlack := []play{(*table).timedHunt, (*table).relay, (*table).stoppedHunt, (*table).workspaceLadder, (*table).relay}
	onDiscord := []play{(*table).timedHunt, (*table).relay, (*table).stoppedHunt, (*table).postNow, (*table).serverLadder, (*table).relay, (*table).scheduledPost}
	n := len(a.tables)
	t := &table{arena: a, place: actor{group: n + 1, seat: 1}, random: a.random(n + 1), stormy: stormy, calmAt: calmAt}
	switch {
	case n == 0:
		t.platform, t.play = a.slack, (*table).workspacePost
	case n%slackEvery == 0:
		t.platform, t.play = a.slack, onSlack[n/slackEvery%len(onSlack)]
	default:
		t.platform, t.play = a.discord, onDiscord[n%len(onDiscord)]
	}
	a.tables = append(a.tables, t)
	return t
}

// audit first waits for the tasks that the last fault cut off, as they could
// still repeat a post.
func (a *arena) audit(ctx context.Context, lastFault time.Time, r *Report) error {
	if !sleep(ctx, time.Until(lastFault.Add(lease))) {
		return ctx.Err()
	}
	for _, t := range a.tables {
		a.ledger.audit(t.String(), t.platform.posts(t.place), t.debts)
	}
	r.figure("groups", "%d", len(a.tables))
	a.ledger.reportMoves(r)
	a.ledger.reportPosts(r, postLimit)
	for _, p := range a.platforms() {
		r.obeyed(p)
	}
	return nil
}
