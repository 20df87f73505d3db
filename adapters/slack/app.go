// Package slack joins the bot to Slack. An [Adapter] serves one workspace or organisation in Socket
// Mode, and a [Hosted] any number of them over HTTP. Both hand each request to the same session.
//
// They keep nothing in memory that an answer depends on: a button carries its
// command and a modal its state, so any replica can take any request.
package slack

import (
	"cmp"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

const platform chat.Platform = "slack"

// Options are the adapter's settings.
type Options struct {
	BotToken string // xoxb-
	AppToken string // xapp-
	// Hosted makes the app one that any workspace can install, with OAuth in place of the two tokens.
	Hosted bool
	OAuth  OAuth
	// APIURL is a base in place of https://slack.com/api/.
	APIURL string
	// CommandPrefix renames the commands: "wb" or "wb-" gives /wb-ladder.
	CommandPrefix string
	// ThreadGuesses hands on the plain messages that are written in threads.
	ThreadGuesses bool
	// PublicURL, if set, is where Slack can reach a hosted app, and fetch the pictures of private answers. It has no final slash.
	PublicURL string
	// UploadWait is how long Slack is first given to process a picture, by default a second.
	UploadWait time.Duration
	// Unpaced lifts the rate budgets, for a test in which days pass in seconds. A 429 is still obeyed.
	Unpaced bool
	// Leeway is added to the times in which a request must be answered, for a test on a busy machine.
	Leeway time.Duration
	Log    *slog.Logger
}

// app is what all of an app's workspaces share.
type app struct {
	options Options
	log     *slog.Logger
	prefix  prefix
	timing  timing

	base string // of the Web API
	http *http.Client

	// running is set once Run has begun.
	running atomic.Pointer[service]
}

// timing holds the waits that tests shorten.
type timing struct {
	call      time.Duration // the longest that one call or handshake may take
	ping      time.Duration // between pings; three without a sign of life end a socket
	reconnect retry.Policy  // the pauses between failed connections
	overlap   time.Duration // how long a replaced socket stays open for its acks
	pacing    time.Duration // the longest wait for a rate limit
	patience  time.Duration // how long a reply may take before its request is acknowledged without it
	lookup    time.Duration // the longest wait for a name or a locale that an answer can do without
	install   time.Duration // the longest wait for a stored install, where the one that was last read will do
	request   time.Duration // the life of a job: the handler, an upload's processing and a fallback
	fileWait  time.Duration // the first pause for an upload to be processed
	// receipts holds the times after a post by which Slack has tried again to deliver its receipt.
	receipts []time.Duration
}

func newTransport() *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 32
	return transport
}

func (o Options) timing() timing {
	return timing{
		call:      10*time.Second + o.Leeway,
		ping:      10 * time.Second,
		reconnect: retry.Policy{First: 400 * time.Millisecond, Longest: 28 * time.Second},
		overlap:   15 * time.Second, // Slack closes it after about ten
		pacing:    2 * time.Second,
		patience:  inflight.Patience + o.Leeway,
		lookup:    700*time.Millisecond + o.Leeway,
		install:   time.Second + o.Leeway,
		request:   30*time.Second + o.Leeway,
		fileWait:  cmp.Or(o.UploadWait, time.Second),
		receipts:  []time.Duration{time.Minute, 6 * time.Minute},
	}
}

func newApp(o Options, transport *http.Transport, t timing) *app {
	return &app{
		options: o,
		log:     cmp.Or(o.Log, slog.New(slog.DiscardHandler)).With("platform", platform),
		prefix:  newPrefix(o.CommandPrefix),
		timing:  t,
		base:    strings.TrimRight(cmp.Or(o.APIURL, slack.APIURL), "/") + "/",
		http:    &http.Client{Transport: transport, Timeout: t.call},
	}
}

// Platform returns "slack".
func (*app) Platform() chat.Platform { return platform }

// replicas counts the processes that share Slack's rate limits.
func (a *app) replicas() int {
	if serving := a.running.Load(); serving != nil {
		return max(serving.handler.Replicas(platform), 1)
	}
	return 1
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only if size is not positive
	return cache
}
