package season

import (
	"context"
	"errors"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/adapters/internal/testing/wiring"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/sleep"
)

// testLimit only keeps a broken test from hanging.
const testLimit = 5 * time.Minute

// rig is a bot on both fakes, with a clock that stands still until it is set.
type rig struct {
	*testing.T
	ctx       context.Context
	server    server
	workspace workspace
	teams     [2]*team
	transport wiring.Transport
	database  string
	nanos     atomic.Int64

	bot       *bot.Bot
	stop      func()
	installer string // until a hosted app has been installed
}

func newRig(t *testing.T, by wiring.Transport, now time.Time) *rig {
	ctx, cancel := context.WithTimeout(context.Background(), testLimit)
	t.Cleanup(cancel)
	r := &rig{T: t, ctx: ctx, transport: by, database: filepath.Join(t.TempDir(), "wordbot.db")}
	r.server = server{fakediscord.Start(fakediscord.Options{Patient: true})}
	r.workspace = workspace{fakeslack.Start(fakeslack.Options{Patient: true, Download: func(string) bool { return true }})}
	t.Cleanup(r.server.Close)
	t.Cleanup(r.workspace.Close)
	for user := range players {
		r.workspace.SetUser(r.workspace.actor(user).User, fakeslack.User{Name: r.workspace.name(user), Admin: user == 0})
	}
	r.teams = [2]*team{{platform: r.server, on: "discord", name: "Owls"}, {platform: r.workspace, on: "slack", name: "Larks", shift: 1}}
	r.installer = r.workspace.actor(0).User
	r.setClock(now)
	r.start()
	t.Cleanup(func() { r.stop() })
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatalf("at %v: %v", r.now(), err)
	}
}

func (r *rig) now() time.Time { return time.Unix(0, r.nanos.Load()).UTC() }

func (r *rig) setClock(to time.Time) { r.nanos.Store(to.UnixNano()) }

// start returns once a new bot, with new adapters, is connected to both fakes.
// Only the adapters run. The bot's timer follows the real clock, so [rig.awaitPost] does the timed work.
func (r *rig) start() {
	wires := []wiring.Wire{wiring.Discord(r.server.Server, r.transport), wiring.Slack(r.workspace.Server, r.transport, r.installer)}
	r.installer = ""
	b, err := bot.Open(r.ctx, bot.Options{Database: r.database, Now: r.now, Seed: "seed", Scripted: true, Leeway: time.Minute}, wires[0].Adapter, wires[1].Adapter)
	r.must(err)
	running, cancel := context.WithCancel(r.ctx)
	var runs errgroup.Group
	for _, w := range wires {
		runs.Go(func() error {
			defer w.Close()
			return w.Adapter.Run(running, b)
		})
	}
	r.bot, r.stop = b, func() {
		r.stop = func() {}
		cancel()
		r.must(errors.Join(runs.Wait(), b.Close()))
		// Otherwise the next start could take this connection for its own.
		r.must(r.until(func() bool { return r.server.Stats().Connected == 0 }))
	}
	for _, w := range wires {
		r.must(w.Await(r.ctx))
	}
}

// restartAt has the bot down until a time.
func (r *rig) restartAt(at time.Time) {
	r.stop()
	r.server.ForgetNonces() // Discord's own guard against repeats would hide a fault in the bot's
	r.setClock(at)
	r.start()
}

func (r *rig) until(done func() bool) error {
	for !done() {
		if !sleep.For(r.ctx, 20*time.Millisecond) {
			return r.ctx.Err()
		}
	}
	return nil
}

// awaitPost does a team's due work until its channel has a post with the phrase.
// The clock advances slowly meanwhile, since a post that failed or had to wait is due again a little later.
func (r *rig) awaitPost(t *team, phrase string) (post message, err error) {
	err = r.until(func() bool {
		r.bot.Flush(r.ctx, t.on)
		found := t.postsWith(phrase)
		if len(found) == 0 {
			r.nanos.Add(int64(200 * time.Millisecond))
			return false
		}
		post = found[0]
		return true
	})
	return post, err
}

// both has the teams do something side by side.
func (r *rig) both(do func(*team) error) {
	r.Helper()
	var teams errgroup.Group
	for _, t := range r.teams {
		teams.Go(func() error { return do(t) })
	}
	r.must(teams.Wait())
}
