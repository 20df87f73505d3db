package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// testLimit only keeps a broken test from hanging. It is also each of the adapter's
	// time limits, so a test of lateness shortens the one that it is about.
	testLimit = 2 * time.Minute
	// identifyGap is the least time between two IDENTIFYs.
	identifyGap = 20 * time.Millisecond
)

var (
	_ chat.Adapter = (*Adapter)(nil)

	alice = fakediscord.Actor{User: 1}
	board = chat.Board{Tiles: [][]string{{"W", "X"}, {"Y", "Z"}}}
)

func words(s string) chat.Text { return chat.Text{chat.Plain(s)} }

// script is a bot that gives set replies and records what it is told.
type script struct {
	// reply answers requests. If it is nil, they are echoed in public.
	reply       func(chat.Request, chat.Rights) chat.Reply
	suggestions func(chat.Completion) []string
	// turnsUsed, if set, says how many turns have had their effect. Each turn then waits for those before it.
	turnsUsed     func() int
	otherReplicas int

	mu       sync.Mutex
	requests []chat.Request
	events   []chat.Event
	turns    map[string]int
}

func always(reply chat.Reply) func(chat.Request, chat.Rights) chat.Reply {
	return func(chat.Request, chat.Rights) chat.Reply { return reply }
}

func (*script) Commands() []chat.Command {
	text := &chat.Argument{Name: "words", Usage: "WORD...", Required: true}
	return []chat.Command{
		{Name: "ladder", Summary: "Solve", Argument: text},
		{Name: "guess", Summary: "Move", Argument: text, Form: chat.Form{Title: "Guess", Label: "Your word"}},
		{Name: "play", Summary: "Start", Form: chat.Form{Title: "Your theme", Heading: "Title", Label: "Words"}},
		{Name: "admin", Summary: "Manage", AdminOnly: true, Subcommands: []chat.Command{
			{Name: "pause", Summary: "Stop"},
			{Name: "schedule", Summary: "Plan", Argument: &chat.Argument{Name: "when", Usage: "HH:MM ZONE", Completes: true}},
		}},
	}
}

func (s *script) Handle(_ context.Context, r chat.Request, rights chat.Rights) chat.Reply {
	s.mu.Lock()
	s.requests = append(s.requests, r)
	s.mu.Unlock()
	if s.reply == nil {
		return chat.Public(words(r.Command + " " + r.Text))
	}
	return s.reply(r, rights)
}

func (s *script) Complete(c chat.Completion) []string { return s.suggestions(c) }
func (*script) Flush(context.Context, chat.Platform)  {}
func (s *script) Replicas(chat.Platform) int          { return 1 + s.otherReplicas }

func (*script) Languages() []string                           { return []string{"en"} }
func (*script) LanguageOf(context.Context, chat.Place) string { return "en" }
func (s *script) CommandsIn(string) []chat.Command            { return s.Commands() }
func (*script) Seal(data []byte) string                       { return base64.RawURLEncoding.EncodeToString(data) }

func (*script) Unseal(sealed string) ([]byte, bool) {
	data, err := base64.RawURLEncoding.DecodeString(sealed)
	return data, err == nil
}

func (s *script) Notice(_ context.Context, e chat.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.events = append(s.events, e)
}

func (*script) RecordEvent(context.Context, chat.ID, string) (bool, error) { return true, nil }

// AwaitTurn counts the gap from when the turn before has been used, however slowly that was.
func (s *script) AwaitTurn(ctx context.Context, name string, gap time.Duration) error {
	s.mu.Lock()
	before := s.turns[name]
	s.turns[name]++
	s.mu.Unlock()
	for s.turnsUsed != nil && s.turnsUsed() < before && ctx.Err() == nil {
		sleep.For(ctx, time.Millisecond)
	}
	sleep.For(ctx, gap)
	return ctx.Err()
}

func (s *script) heard() []chat.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func noticed[E chat.Event](s *script) (events []E) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range s.events {
		if wanted, ok := e.(E); ok {
			events = append(events, wanted)
		}
	}
	return events
}

type logBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

func (b *logBuffer) text() string {
	b.Lock()
	defer b.Unlock()
	return b.String()
}

// rig is an adapter between a fake Discord and a scripted bot. Every test that
// uses one fails on a violation, or on a token in the log.
type rig struct {
	*fakediscord.Server
	t   testing.TB
	ctx context.Context
	bot *script
	// handler, if set, is what the adapter runs in place of the bare script.
	handler chat.Handler
	adapter *Adapter
	log     logBuffer
	// site, in a test over HTTP, serves the adapter that was launched last.
	site     *httptest.Server
	launched atomic.Pointer[Adapter]
}

func newRig(t testing.TB, world fakediscord.Options, o Options) *rig {
	t.Helper()
	world.Patient = true
	server := fakediscord.Start(world)
	ctx, cancel := context.WithTimeout(context.Background(), testLimit)
	r := &rig{Server: server, t: t, ctx: ctx, bot: &script{turns: map[string]int{}}}
	if strings.Contains(t.Name(), "/"+overHTTP) {
		r.site = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) { r.launched.Load().ServeHTTP(w, req) }))
		t.Cleanup(r.site.Close)
		r.SetEndpoint(r.endpoint())
	}
	r.adapter = r.another(o)
	t.Cleanup(func() {
		cancel()
		server.Close()
		for _, violation := range server.Violations() {
			t.Error("violation:", violation)
		}
		if log := r.log.text(); strings.Contains(log, fakediscord.Token) || strings.Contains(log, "interaction-token") {
			t.Errorf("the log holds a token:\n%s", log)
		}
	})
	return r
}

func (r *rig) endpoint() string { return r.site.URL + "/discord/interactions" }

// another returns a further adapter for the same Discord, as after a restart.
func (r *rig) another(o Options) *Adapter {
	o.Token, o.APIURL = fakediscord.Token, r.URL()
	if r.site != nil {
		o.PublicURL = r.site.URL
	}
	o.Log = slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		if "http://"+address != r.URL() {
			r.t.Errorf("dialled %s, which is not the fake", address)
			return nil, fmt.Errorf("%s is not the fake", address)
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	a := newAdapter(o, dial, gateway.Timing{
		Handshake: testLimit, Silence: testLimit, Close: testLimit, IdentifyGap: identifyGap,
		Backoff: retry.Policy{First: 10 * time.Millisecond, Longest: 100 * time.Millisecond},
	})
	a.deadlines = deadlines{firstResponse: testLimit, patience: testLimit, transit: testLimit, lookup: testLimit, late: testLimit}
	return a
}

// running is a call of Run.
type running struct {
	stop context.CancelFunc
	wait func() error
}

func (r *rig) launch(a *Adapter) running {
	ctx, stop := context.WithCancel(r.ctx)
	done := make(chan error, 1)
	r.launched.Store(a)
	go func() { done <- a.Run(ctx, cmp.Or[chat.Handler](r.handler, r.bot)) }()
	run := running{stop, sync.OnceValue(func() error { return <-done })}
	r.t.Cleanup(func() {
		stop()
		_ = run.wait()
	})
	return run
}

func (r *rig) start() running {
	r.t.Helper()
	run := r.launch(r.adapter)
	r.must(r.AwaitReady(r.ctx))
	r.until("the key", func() bool { return r.adapter.lastSeen.Load() != nil })
	return run
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatalf("%v\n%s", err, r.log.text())
	}
}

func (r *rig) answer(x *fakediscord.Exchange) fakediscord.Answer {
	r.t.Helper()
	answer, err := x.Wait(r.ctx)
	r.must(err)
	return answer
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for !done() {
		if !sleep.For(r.ctx, 5*time.Millisecond) {
			r.must(fmt.Errorf("waiting for %s: %w", what, r.ctx.Err()))
		}
	}
}

// echoes checks that a command gets through and is answered.
func (r *rig) echoes(a fakediscord.Actor) {
	r.t.Helper()
	if got := r.answer(r.Command(a, "/ladder hit cog")); got.Text != "ladder hit cog" || got.Private {
		r.t.Errorf("got %+v, want a public echo", got)
	}
}

func (r *rig) channel(a fakediscord.Actor) chat.ID { return platform.ID(r.ChannelID(a)) }

func (r *rig) place(a fakediscord.Actor) chat.Place { return chat.Place{Channel: r.channel(a)} }

// overHTTP names the subtests whose rigs have an endpoint URL.
const overHTTP = "http"

// bothWays runs cases at once, over each transport.
func bothWays(t *testing.T, cases map[string]func(*testing.T)) {
	t.Parallel()
	for _, transport := range []string{"gateway", overHTTP} {
		t.Run(transport, func(t *testing.T) { together(t, cases) })
	}
}

// together runs cases at once.
func together(t *testing.T, cases map[string]func(*testing.T)) {
	t.Parallel()
	for name, run := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run(t)
		})
	}
}
