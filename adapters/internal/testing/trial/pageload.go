package trial

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	pagePlayers, pageGroups = 500, 10
	// pageMoveEvery finishes a daily hunt in three minutes. The page looks once between two moves.
	pageMoveEvery = 5 * time.Second
	pageLimit     = 100 * time.Millisecond
)

// pageLoad has players drag words in their daily hunts, beside Discord's load. Each load
// first runs alone, which tells a slow machine from a slow page.
func pageLoad(ctx context.Context, o Options, r *Report) error {
	d, err := startDiscord(fakediscord.Options{Guilds: discordGroups})
	if err != nil {
		return err
	}
	defer d.Close()
	v, err := openVenue(ctx, o, d, discordGroups, "WORDBOT_PUBLIC_URL=http://localhost", "WORDBOT_WEB_ADDR=127.0.0.1:0")
	if err != nil {
		return err
	}
	defer v.leave()
	v.guarded = true // the pages open their groups' days
	players, err := openPages(ctx, o, d)
	if err != nil {
		return err
	}
	r.figure("chat's rate", "%d a second", o.Rate)
	seconds := o.scaled(fullSeconds / 2)
	r.figure("the page alone", "%v", drivePages(ctx, players, seconds))
	alone, err := v.drive(ctx, o.Rate, upTo(o.Rate*seconds))
	if err != nil {
		return err
	}
	r.figure("chat alone", "%v", alone)
	v.restarted.Wait()

	var chat sync.WaitGroup
	chat.Go(func() { _, err = v.hold(ctx, r, o.Rate, upTo(o.Rate*seconds)) })
	t := drivePages(ctx, players, seconds)
	chat.Wait()
	t.require(r, t.outcomes[answered] == t.sent, fmt.Sprintf("%d requests of %d players' pages", t.sent, len(players)), t.String())
	r.within("  99th percentile", t.percentile(99), pageLimit)
	r.obeyed(d)
	return errors.Join(err, ctx.Err())
}

// drivePages keeps a fixed timetable, as [crowd.drive] does.
func drivePages(ctx context.Context, players []*pagePlayer, seconds int) *tally {
	t := newTally()
	gap := pageMoveEvery / time.Duration(len(players))
	var waiting sync.WaitGroup
	send := func(due time.Time, p *pagePlayer, route string, q pageQuestion, want string) {
		t.sent++
		waiting.Go(func() {
			text, result := p.ask(ctx, route, q)
			t.record(command{line: route, want: want}, answer{text: text}, result, time.Since(due))
		})
	}
	for i := 0; ctx.Err() == nil && time.Duration(i)*gap < time.Duration(seconds)*time.Second; i++ {
		due := t.began.Add(time.Duration(i) * gap)
		time.Sleep(time.Until(due))
		p := players[i%len(players)]
		send(due, p, "press", p.nextMove(), `"verdicts":[{`)
		p = players[(i+len(players)/2)%len(players)]
		send(due, p, "watch", pageQuestion{Round: p.round}, `"tiles"`)
	}
	waiting.Wait()
	slices.Sort(t.latencies)
	return t
}
