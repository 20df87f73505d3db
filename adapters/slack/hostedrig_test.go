package slack

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

const testKey = "the key of the tests"

var (
	_ chat.Adapter = (*Hosted)(nil)
	_ chat.Hosted  = (*Hosted)(nil)
)

// host is the real bot behind a hosted adapter. It can be started again on the same database and address.
type host struct {
	*rig
	database, url string
	oauth         OAuth
	adopt         []string
	// toNoon puts the bot's clock on to noon UTC, which is hours from any test's schedule and from its midnight.
	toNoon time.Duration
	daysOn int
	// receiptsAfter is long unless a test waits it out.
	receiptsAfter time.Duration
	hosted        atomic.Pointer[Hosted]
	halt          func()
}

func newHost(t *testing.T, fake fakeslack.Options) *host {
	t.Parallel()
	h := &host{
		rig: prepare(t, setup{fake: fake}, nil), database: filepath.Join(t.TempDir(), "wordbot.db"), receiptsAfter: time.Hour, halt: func() {},
		oauth:  OAuth{fakeslack.ClientID, fakeslack.ClientSecret, fakeslack.SigningSecret, testKey, ""},
		toNoon: time.Until(time.Now().Truncate(24 * time.Hour).Add(36 * time.Hour)),
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { h.hosted.Load().ServeHTTP(w, r) }))
	t.Cleanup(func() {
		h.halt()
		site.Close()
	})
	h.url = site.URL
	return h
}

// open stops any earlier run, and opens the bot.
func (h *host) open(adapter chat.Adapter) (*bot.Bot, error) {
	h.halt()
	ahead := h.toNoon + time.Duration(h.daysOn)*24*time.Hour
	return bot.Open(h.ctx, bot.Options{
		Database: h.database, Adopt: h.adopt, Scripted: true, Leeway: time.Minute, Log: slog.New(slog.NewTextHandler(h, nil)),
		Now: func() time.Time { return time.Now().Add(ahead) },
	}, adapter)
}

func (h *host) newAdapter() *Hosted {
	o, t := h.adapter.options, h.adapter.timing
	o.BotToken, o.AppToken, o.OAuth, o.PublicURL, o.Unpaced = "", "", h.oauth, "https://words.example.test", true
	// The bot dates a try by its own clock, and the adapter waits by the real one.
	t.receipts = []time.Duration{h.receiptsAfter - 2*t.call - h.toNoon}
	return newHosted(o, h.slack.Transport(), t)
}

func (h *host) start() *host {
	h.Helper()
	adapter := h.newAdapter()
	b, err := h.open(adapter)
	if err != nil {
		h.Fatal(err)
	}
	h.hosted.Store(adapter)
	h.slack.DeliverTo(h.url)
	h.serve(b)
	return h
}

func (h *host) serve(b *bot.Bot) {
	ctx, stop := context.WithCancel(h.ctx)
	var running sync.WaitGroup
	running.Go(func() { _ = b.Run(ctx) }) // it logs its errors
	h.halt = sync.OnceFunc(func() {
		stop()
		running.Wait()
		b.Close()
	})
}

// install has an admin add the app, and returns the direct message that they get.
func (h *host) install(w *fakeslack.Server, user string) fakeslack.Message {
	h.Helper()
	return h.installAs(w, user, fakeslack.User{Admin: true})
}

func (h *host) installAs(w *fakeslack.Server, user string, profile fakeslack.User) fakeslack.Message {
	h.Helper()
	w.SetUser(user, profile)
	adapter, direct := h.hosted.Load(), fakeslack.DirectChannel(user)
	earlier := len(posts(w, direct, "/installed/"))
	if _, err := adapter.Install(h.ctx, w.Approve(user, adapter.AuthorizeURL("state"))); err != nil {
		h.Fatal(err)
	}
	h.eventually("the installer's message", func() bool { return len(posts(w, direct, "/installed/")) > earlier })
	return posts(w, direct, "/installed/")[earlier]
}

// posts returns the bot's posts in a channel whose keys hold some text.
func posts(w *fakeslack.Server, channel, key string) []fakeslack.Message {
	return slices.DeleteFunc(w.Messages(channel), func(m fakeslack.Message) bool { return !strings.Contains(m.Key, key) })
}

// says checks that the answer to a command holds some text.
func (h *host) says(w *fakeslack.Server, a fakeslack.Actor, line, want string) {
	h.Helper()
	if got := h.answer(w.Command(a, line)); !strings.Contains(got.Text+got.Notification, want) {
		h.Errorf("%s: want %q in %+v", line, want, got.Message)
	}
}

// usesToken checks that a workspace is served with its token, which the answer to a direct message needs.
func (h *host) usesToken(w *fakeslack.Server, user string) {
	h.Helper()
	h.answer(w.Say(fakeslack.Actor{Channel: fakeslack.DirectChannel(user), User: user}, "", "hello"))
}

func (h *host) logged(text string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return strings.Contains(h.log.String(), text)
}

// awaitEnd waits until the bot has no install of a workspace.
func (h *host) awaitEnd(w *fakeslack.Server) {
	h.Helper()
	h.eventually("the end of the install", func() bool {
		_, err := h.hosted.Load().installs.Read(h.ctx, platform.ID(w.Team()))
		return errors.Is(err, chat.ErrNotInstalled)
	})
}

// boss is an admin.
type boss struct{ chat.NoRights }

func (boss) IsAdmin(context.Context) (bool, error) { return true, nil }
