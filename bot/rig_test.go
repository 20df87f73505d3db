package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const platform chat.Platform = "test"

// leeway leaves the limits on real time only to stop a hang.
const leeway = 2 * time.Minute

// rig is a bot on a real database, with a clock and a platform that the test controls.
type rig struct {
	testing.TB
	*Bot
	options  Options
	platform *stubPlatform
	nanos    atomic.Int64
	events   atomic.Int64
}

func newRig(t testing.TB, database, start string, adjust ...func(*Options)) *rig {
	t.Helper()
	r := &rig{TB: t, platform: &stubPlatform{}}
	r.nanos.Store(instant(t, start).UnixNano())
	r.options = Options{Database: database, Now: r.now, Seed: "seed", Scripted: true, ThreadGuesses: true, Leeway: leeway}
	for _, change := range adjust {
		change(&r.options)
	}
	r.open()
	t.Cleanup(func() { r.must(r.Close()) })
	return r
}

// friday is a rig on SQLite at noon UTC on a Friday.
func friday(t testing.TB, adjust ...func(*Options)) *rig {
	return newRig(t, migratedCopy(t, ""), "2027-01-08 12:00", adjust...)
}

func instant(t testing.TB, text string) time.Time {
	t.Helper()
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) open() {
	var err error
	r.Bot, err = Open(r.Context(), r.options, r.platform)
	r.must(err)
	shareDailies(r.commands.Daily.Games)
}

func (r *rig) restart() {
	r.must(r.Close())
	r.open()
}

func (r *rig) now() time.Time { return time.Unix(0, r.nanos.Load()).UTC() }

// skip moves the clock as if the bot were down.
func (r *rig) skip(d time.Duration) { r.nanos.Add(int64(d)) }

// wait moves the clock and does the work that is then due.
func (r *rig) wait(d time.Duration) {
	r.Helper()
	r.skip(d)
	r.must(r.timer.Flush(r.Context(), platform))
}

func (r *rig) waitUntil(text string) { r.Helper(); r.wait(instant(r, text).Sub(r.now())) }

// player is somebody in a channel.
type player struct {
	rig                  *rig
	group, channel, user chat.ID
	name                 string
	admin, outside       bool
	cannotPost           error
}

func (r *rig) player(name string) player {
	return player{rig: r, group: platform.ID("group"), channel: platform.ID("channel"), user: platform.ID(name), admin: name == "admin"}
}

func (p player) in(group string) player {
	p.group, p.channel = platform.ID(group), platform.ID(group+"-channel")
	return p
}

func (p player) IsAdmin(context.Context) (bool, error) { return p.admin, nil }

func (p player) CheckPosting(context.Context) error { return p.cannotPost }

// FindUser knows a mention such as <@ann>.
func (player) FindUser(_ context.Context, text string) chat.ID {
	if name, marked := strings.CutPrefix(text, "<@"); marked {
		return platform.ID(strings.TrimSuffix(name, ">"))
	}
	return ""
}

func (player) FindChannel(_ context.Context, text string) chat.ID {
	if name, marked := strings.CutPrefix(text, "#"); marked {
		return platform.ID(name)
	}
	return ""
}

// FindRole knows two roles, of which the bot may notify only the first.
func (player) FindRole(_ context.Context, text string) (chat.ID, bool, error) {
	if text != "@Puzzlers" && text != "@Staff" {
		return "", false, chat.ErrNoRole
	}
	return platform.ID(text[1:]), text == "@Puzzlers", nil
}

func (p player) request(line string) chat.Request {
	r := chat.Request{Event: fmt.Sprint(p.rig.events.Add(1)), Group: p.group, Channel: p.channel, User: p.user, Name: p.name, Direct: p.outside, Sent: p.rig.now()}
	r.Command, r.Text = chat.SplitCommand(line)
	return r
}

func (p player) send(r chat.Request) chat.Reply { return p.rig.Handle(p.rig.Context(), r, p) }

// types sends a command, lets its posts go out, and checks that the reply holds each wanted text.
func (p player) types(line string, want ...string) chat.Reply {
	p.rig.Helper()
	return p.finish(p.request(line), want)
}

func (p player) presses(on chat.Reply, label string, want ...string) chat.Reply {
	p.rig.Helper()
	return p.sends(chat.Pressed, button(p.rig, on, label).Action.String(), want...)
}

// sends is [player.types] for another source.
func (p player) sends(source chat.Source, line string, want ...string) chat.Reply {
	p.rig.Helper()
	r := p.request(line)
	if r.Source = source; source == chat.Messaged {
		r.Command, r.Text = "", line
	}
	return p.finish(r, want)
}

func (p player) finish(r chat.Request, want []string) chat.Reply {
	p.rig.Helper()
	reply := p.send(r)
	if strings.Contains(textOf(reply), "went wrong") {
		p.rig.Fatalf("/%s %s failed inside the bot", r.Command, r.Text)
	}
	holds(p.rig, reply, want...)
	p.rig.wait(0)
	return reply
}

// day returns the group's last opened puzzles.
func (p player) day() puzzles {
	day, err := p.rig.store.Read(p.rig.Context(), p.group).LatestDay()
	p.rig.must(err)
	return p.rig.decode(day)
}

// puzzles is a day with its rounds decoded.
type puzzles struct {
	*store.Day
	Ladder puzzle.Ladder
	Hunt   puzzle.Hunt
}

func (r *rig) decode(day *store.Day) puzzles {
	decoded := puzzles{Day: day}
	r.must(errors.Join(json.Unmarshal(day.Puzzle("ladder"), &decoded.Ladder), json.Unmarshal(day.Puzzle("hunt"), &decoded.Hunt)))
	return decoded
}

// game returns the channel's last game.
func (p player) game() *store.Game {
	g, err := p.rig.store.Read(p.rig.Context(), p.group).LatestGame(p.channel)
	p.rig.must(err)
	return g
}

// solves plays the par ladder of the live day.
func (p player) solves(want ...string) {
	p.rig.Helper()
	p.types("/daily ladder")
	p.types("/guess "+strings.Join(p.day().Ladder.Par, " "), want...)
}

// longSimulation marks a test that plays many days, one thing at a time.
func longSimulation(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("a long simulation")
	}
	t.Parallel()
}
