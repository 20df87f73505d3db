// Package slack joins the bot to one Slack workspace or organisation, in Socket Mode.
//
// It keeps nothing in memory that an answer depends on: a button carries its
// command and a modal its state, so any replica can take any request.
package slack

import (
	"cmp"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

const platform chat.Platform = "slack"

// Options are the adapter's settings.
type Options struct {
	BotToken string // xoxb-
	AppToken string // xapp-
	// APIURL is a base in place of https://slack.com/api/.
	APIURL string
	// CommandPrefix renames the commands: "wb" or "wb-" gives /wb-ladder.
	CommandPrefix string
	// ThreadGuesses hands on the plain messages that are written in threads.
	ThreadGuesses bool
	// PublicURL, if set, is where Slack can fetch the pictures of private answers. It has no final slash.
	PublicURL string
	// UploadWait is how long Slack is first given to process a picture, by default a second.
	UploadWait time.Duration
	// Unpaced lifts the rate budgets, for a test in which days pass in seconds. A 429 is still obeyed.
	Unpaced bool
	Log     *slog.Logger
}

// Adapter is a [chat.Adapter] for Slack.
type Adapter struct {
	options Options
	log     *slog.Logger
	prefix  prefix
	timing  timing

	base   string // of the Web API
	http   *http.Client
	api    *slack.Client
	dialer *websocket.Dialer
	limits *limits
	// rejected tells Run that Slack refused the bot token on some call.
	rejected chan error

	users  *lru.Cache[string, user]
	joined *lru.Cache[string, time.Time] // when the bot was last seen in a channel
	files  *lru.Cache[fileKey, string]
	shown  *lru.Cache[slack.ItemRef, []image] // the pictures of the bot's posts
	heads  *lru.Cache[slack.ItemRef, string]  // see threadHead

	userGroups atomic.Pointer[userGroups]
}

// timing holds the waits that tests shorten.
type timing struct {
	call      time.Duration // the longest that one call or handshake may take
	ping      time.Duration // between pings; three without a sign of life end a socket
	reconnect retry.Policy  // the pauses between failed connections
	overlap   time.Duration // how long a replaced socket stays open for its acks
	pacing    time.Duration // the longest wait for a rate limit
	fileWait  time.Duration // the first pause for an upload to be processed
}

// New returns an adapter. It makes no call until it is used.
func New(o Options) *Adapter {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 32
	return newAdapter(o, transport, timing{
		call:      10 * time.Second,
		ping:      10 * time.Second,
		reconnect: retry.Policy{First: 400 * time.Millisecond, Longest: 28 * time.Second},
		overlap:   15 * time.Second, // Slack closes it after about ten
		pacing:    2 * time.Second,
		fileWait:  cmp.Or(o.UploadWait, time.Second),
	})
}

func newAdapter(o Options, transport *http.Transport, t timing) *Adapter {
	client := &http.Client{Transport: transport, Timeout: t.call}
	base := strings.TrimRight(cmp.Or(o.APIURL, slack.APIURL), "/") + "/"
	return &Adapter{
		options: o,
		log:     cmp.Or(o.Log, slog.New(slog.DiscardHandler)).With("platform", platform),
		prefix:  newPrefix(o.CommandPrefix),
		timing:  t,
		base:    base,
		http:    client,
		api: slack.New(o.BotToken,
			slack.OptionAppLevelToken(o.AppToken), slack.OptionAPIURL(base), slack.OptionHTTPClient(client)),
		dialer: &websocket.Dialer{
			Proxy:            transport.Proxy,
			NetDialContext:   transport.DialContext,
			HandshakeTimeout: t.call,
			WriteBufferSize:  2 * maxAck, // Slack drops an ack that comes in fragments
		},
		limits:   newLimits(o.Unpaced),
		rejected: make(chan error, 1),
		users:    newCache[string, user](10_000),
		joined:   newCache[string, time.Time](1000),
		files:    newCache[fileKey, string](256),
		shown:    newCache[slack.ItemRef, []image](256),
		heads:    newCache[slack.ItemRef, string](1000),
	}
}

// Platform returns "slack".
func (*Adapter) Platform() chat.Platform { return platform }

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only if size is not positive
	return cache
}
