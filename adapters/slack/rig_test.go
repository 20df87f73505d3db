package slack

import (
	"bytes"
	"context"
	"encoding/base64"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

var (
	_ chat.Adapter = (*Adapter)(nil)

	ann     = fakeslack.Actor{Channel: "C1", User: "UANN"}
	channel = platform.ID(ann.Channel)
	place   = chat.Place{Channel: channel}

	commands = []chat.Command{
		{Name: "ladder", Summary: "Find a ladder", Argument: &chat.Argument{Name: "words", Usage: "FROM TO"}},
		{Name: "guess", Summary: "Make a move", Form: chat.Form{Title: "Your move", Label: "Words"}},
		{Name: "wordbot-admin", Summary: "Set up", Subcommands: []chat.Command{
			{Name: "pause"}, {Name: "allow", Argument: &chat.Argument{Usage: "WORD"}},
		}},
	}
)

func sentence(s string) chat.Text { return chat.Text{chat.Plain(s)} }

// board returns one of 676 different boards.
func board(n int) chat.Board {
	return chat.Board{Tiles: [][]string{{"Q", "Z"}, {string(rune('A' + n%26)), string(rune('A' + n/26%26))}}}
}

// script is a bot that answers as a test tells it to.
type script func(ctx context.Context, r chat.Request, rights chat.Rights) chat.Reply

func always(reply chat.Reply) script {
	return func(context.Context, chat.Request, chat.Rights) chat.Reply { return reply }
}

// byLine answers a request with the reply for its command and text.
func byLine(replies map[string]chat.Reply) script {
	return func(_ context.Context, r chat.Request, _ chat.Rights) chat.Reply {
		return replies[strings.TrimSpace(r.Command+" "+r.Text)]
	}
}

// rig is an adapter joined to a fake workspace and a scripted bot.
type rig struct {
	testing.TB
	ctx     context.Context
	slack   *fakeslack.Server
	adapter *Adapter
	script  script

	stop     context.CancelFunc
	ended    chan struct{}
	runErr   error
	replicas atomic.Int32
	recorded sync.Map

	mu       sync.Mutex
	requests []chat.Request
	events   []chat.Event
	log      bytes.Buffer
}

type setup struct {
	Options
	fake   fakeslack.Options
	timing func(*timing)
}

// hasty is for the tests of a late answer, whose bot waits for the acknowledgement.
var hasty = setup{timing: func(t *timing) { t.patience = inflight.Patience }}

// unhurried is for the tests that need the result of a look-up for which the adapter waits only briefly.
func unhurried(t *timing) { t.pacing = time.Minute }

// prepare makes a rig that is not yet running.
func prepare(t testing.TB, s setup, bot script) *rig {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 9*time.Minute)
	s.fake.Patient = true
	r := &rig{TB: t, ctx: ctx, slack: fakeslack.Start(s.fake), script: bot, ended: make(chan struct{})}
	s.APIURL, s.Log = r.slack.URL(), slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelDebug}))
	if s.BotToken == "" {
		s.BotToken, s.AppToken = fakeslack.BotToken, fakeslack.AppToken
	}
	short := timing{
		call: time.Minute, ping: time.Minute, reconnect: retry.Policy{First: 10 * time.Millisecond, Longest: 500 * time.Millisecond},
		overlap: time.Minute, pacing: 500 * time.Millisecond, patience: time.Minute, lookup: time.Minute, fileWait: 40 * time.Millisecond,
		install: time.Minute, request: 5 * time.Minute,
	}
	if s.timing != nil {
		s.timing(&short)
	}
	r.adapter = newAdapter(s.Options, r.slack.Transport(), short)
	t.Cleanup(func() {
		if r.stop != nil {
			r.stop()
			<-r.ended
		}
		cancel()
		r.slack.Close()
		for _, violation := range r.slack.Violations() {
			t.Errorf("Slack saw: %s", violation)
		}
		r.wantNoSecrets(r.log.String())
	})
	return r
}

func (r *rig) run() { r.runAs(r) }

func (r *rig) runAs(bot chat.Handler) {
	var ctx context.Context
	ctx, r.stop = context.WithCancel(r.ctx)
	go func() {
		defer close(r.ended)
		r.runErr = r.adapter.Run(ctx, bot)
	}()
}

func connect(t testing.TB, s setup, bot script) *rig {
	t.Helper()
	r := prepare(t, s, bot)
	r.run()
	r.awaitConnection(0)
	return r
}

func (r *rig) awaitConnection(earlier int) {
	r.Helper()
	if _, err := r.slack.AwaitConnection(r.ctx, earlier); err != nil {
		r.Fatalf("no connection: %v", err)
	}
}

func (r *rig) answer(e *fakeslack.Exchange) fakeslack.Answer {
	r.Helper()
	r.ack(e)
	answer, err := e.Answer(r.ctx)
	if err != nil {
		r.Fatalf("no answer: %v", err)
	}
	return answer
}

func (r *rig) ack(e *fakeslack.Exchange) {
	r.Helper()
	if err := e.Ack(r.ctx); err != nil {
		r.Fatalf("no ack: %v", err)
	}
}

func (r *rig) ask(line string) fakeslack.Answer {
	r.Helper()
	return r.answer(r.slack.Command(ann, line))
}

func (r *rig) press(on fakeslack.Answer, label string) fakeslack.Answer {
	r.Helper()
	return r.answer(r.slack.Press(ann, on.Message, label))
}

func (r *rig) submit(in fakeslack.Answer, typed string) fakeslack.Answer {
	r.Helper()
	return r.answer(r.slack.Submit(ann, in.Message, typed))
}

func (r *rig) eventually(what string, met func() bool) {
	r.Helper()
	for !met() {
		if !sleep.For(r.ctx, 5*time.Millisecond) {
			r.Fatalf("waited in vain for %s", what)
		}
	}
}

func (r *rig) wantNoSecrets(output string) {
	r.Helper()
	for _, secret := range []string{fakeslack.BotToken, fakeslack.AppToken, "/respond/", "/upload/", "ticket="} {
		if strings.Contains(output, secret) {
			r.Errorf("%q shows in %s", secret, output)
		}
	}
}

func (r *rig) wantQuietLog() {
	r.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if log := r.log.String(); strings.Contains(log, "level=WARN") || strings.Contains(log, "level=ERROR") {
		r.Errorf("the log has %s", log)
	}
}

func (r *rig) lastRequest() chat.Request {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.requests[len(r.requests)-1]
}

func (r *rig) requestCount() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.requests)
}

func noticed[E chat.Event](r *rig) (events []E) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, event := range r.events {
		if e, ok := event.(E); ok {
			events = append(events, e)
		}
	}
	return events
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(p)
}

func (r *rig) Handle(ctx context.Context, request chat.Request, rights chat.Rights) chat.Reply {
	r.mu.Lock()
	r.requests = append(r.requests, request)
	r.mu.Unlock()
	return r.script(ctx, request, rights)
}

func (r *rig) Notice(_ context.Context, e chat.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, e)
}

func (r *rig) RecordEvent(_ context.Context, group chat.ID, id string) (bool, error) {
	_, seen := r.recorded.LoadOrStore(string(group)+id, true)
	return !seen, nil
}

func (r *rig) Replicas(chat.Platform) int                           { return int(r.replicas.Load()) }
func (*rig) Commands() []chat.Command                               { return commands }
func (*rig) Complete(chat.Completion) []string                      { return nil }
func (*rig) Flush(context.Context, chat.Platform)                   {}
func (*rig) AwaitTurn(context.Context, string, time.Duration) error { return nil }
func (*rig) Languages() []string                                    { return []string{"en"} }
func (*rig) LanguageOf(context.Context, chat.Place) string          { return "en" }
func (r *rig) CommandsIn(string) []chat.Command                     { return r.Commands() }
func (*rig) Seal(data []byte) string                                { return base64.RawURLEncoding.EncodeToString(data) }

func (*rig) Unseal(sealed string) ([]byte, bool) {
	data, err := base64.RawURLEncoding.DecodeString(sealed)
	return data, err == nil
}
