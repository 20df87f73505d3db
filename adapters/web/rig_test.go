package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/discord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/adapters/slack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	seed = "web"
	// patience is for a slow, busy machine. Nothing waits that long unless it fails.
	patience = 60 * time.Second
	// shapedBoard has two holes.
	shapedBoard = ".ear/tlin/some/cda."
)

// friday is when each rig's clock starts, so that a test has the same dailies and theme whatever day it is run.
var friday = time.Date(2026, 12, 4, 12, 0, 0, 0, time.UTC)

var _ chat.PageHost = (*bot.Bot)(nil)

// rig is the real bot, with its page on loopback and both fake platforms.
type rig struct {
	testing.TB
	setup
	url      string
	listener *net.TCPListener
	database string
	bot      *bot.Bot
	discord  *fakediscord.Server
	slack    *fakeslack.Server
	stop     func()
	// ahead is how far the bot's clock is ahead.
	ahead atomic.Int64
	// stopped, if set, is when that clock stopped.
	stopped atomic.Pointer[time.Time]
	// intercept, if set, takes the page's requests before the server does.
	intercept atomic.Pointer[func(http.ResponseWriter, *http.Request, http.Handler)]

	mu  sync.Mutex
	log bytes.Buffer
}

type setup struct {
	bot.Options
	// ownSecret uses the database's secret, and so has puzzles that the test cannot know.
	ownSecret bool
	limits    func(*limits)
	// activity enables Activities in the portal, and clientSecret is the setting.
	activity     bool
	clientSecret string
}

// emptyDatabase is made once, since its migrations cost as much as the rest of a test.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "wordbot")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "wordbot.db")
	b, err := bot.Open(context.Background(), bot.Options{Database: file})
	if err != nil {
		return nil, err
	}
	if err := b.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
})

func start(t testing.TB, s setup) *rig {
	t.Helper()
	r := &rig{TB: t, setup: s, database: filepath.Join(t.TempDir(), "wordbot.db")}
	r.skip(time.Until(friday))
	if !s.ownSecret {
		empty, err := emptyDatabase()
		r.check(err)
		r.check(os.WriteFile(r.database, empty, 0o600))
	}
	r.discord = fakediscord.Start(fakediscord.Options{Guilds: 50, Patient: true, Activities: s.activity})
	r.slack = fakeslack.Start(fakeslack.Options{Download: r.hasPicture, Patient: true})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	r.check(err)
	r.url = "http://" + listener.Addr().String()
	r.run(listener)
	t.Cleanup(func() {
		r.stop()
		r.discord.Close()
		r.slack.Close()
		for _, violation := range append(r.discord.Violations(), r.slack.Violations()...) {
			t.Errorf("a platform saw: %s", violation)
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	r.check(r.discord.AwaitReady(ctx))
	_, err = r.slack.AwaitConnection(ctx, 0)
	r.check(err)
	return r
}

func (r *rig) run(listener net.Listener) {
	r.listener = listener.(*net.TCPListener)
	o := r.Options
	o.Database, o.PublicURL, o.Now, o.Leeway = r.database, r.url, r.now, patience
	o.Log = slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelDebug}))
	if !r.ownSecret {
		o.Seed = seed
	}
	toDiscord := discord.Options{Token: fakediscord.Token, ClientSecret: r.clientSecret, APIURL: r.discord.URL(), Leeway: patience, Log: o.Log}
	if r.activity || r.clientSecret != "" {
		toDiscord.PublicURL = r.url
	}
	launcher := discord.New(toDiscord)
	var err error
	r.bot, err = bot.Open(r.Context(), o, launcher,
		slack.New(slack.Options{BotToken: fakeslack.BotToken, AppToken: fakeslack.AppToken, APIURL: r.slack.URL(), PublicURL: r.url, Leeway: patience, Log: o.Log}))
	r.check(err)
	options := Options{PublicURL: r.url, Activity: launcher, Log: o.Log}
	if r.activity {
		options.Discord = launcher
	}
	server, err := New(r.bot, options)
	r.check(err)
	l := &server.limits
	l.header, l.request, l.answer, l.idle, l.queue = patience, patience, patience, patience, patience
	if r.limits != nil {
		r.limits(l)
	}
	routes := server.handler
	server.handler = http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if intercept := r.intercept.Load(); intercept != nil {
			(*intercept)(w, request, routes)
		} else {
			routes.ServeHTTP(w, request)
		}
	})
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { r.report(r.bot.Run(ctx)) })
	running.Go(func() { r.report(server.Serve(ctx, listener)) })
	r.stop = func() {
		cancel()
		running.Wait()
		r.report(r.bot.Close())
	}
}

// restart runs a new bot on the same database and port. The port stays open meanwhile, or another test could take it.
func (r *rig) restart() {
	held, err := r.listener.File()
	r.check(err)
	defer held.Close()
	r.stop()
	http.DefaultClient.CloseIdleConnections()
	listener, err := net.FileListener(held)
	r.check(err)
	r.run(listener)
}

func (r *rig) now() time.Time {
	return cmp.Or(r.stopped.Load(), new(time.Now())).Add(time.Duration(r.ahead.Load()))
}

// stopClock makes a countdown or a wait last, however slow the test is.
func (r *rig) stopClock()            { r.stopped.Store(new(time.Now())) }
func (r *rig) skip(by time.Duration) { r.ahead.Add(int64(by)) }

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(p)
}

func (r *rig) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) report(err error) {
	if err != nil {
		r.Error(err)
	}
}

// until waits for something to be so.
func (r *rig) until(what string, so func() bool) {
	r.Helper()
	for deadline := time.Now().Add(patience); !so(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("gave up waiting for %s", what)
		}
	}
}

// hasPicture is Slack's download. It goes only to the rig's own server.
func (r *rig) hasPicture(url string) bool {
	if !strings.HasPrefix(url, r.url+"/") {
		return false
	}
	response, err := http.Get(url)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return bytes.HasPrefix(body, []byte("\x89PNG"))
}

type answers struct {
	Ladder struct{ Path []string }
	Hunt   struct{ Words []string }
}

// answers returns a group's dailies of today.
func (r *rig) answers(group chat.ID) (a answers) {
	for day, err := range offline.Puzzles(r.Context(), lexicon.English(), seed+"/"+string(group), r.now().UTC(), 1) {
		r.check(err)
		encoded, err := json.Marshal(day)
		r.check(errors.Join(err, json.Unmarshal(encoded, &a)))
	}
	return a
}
