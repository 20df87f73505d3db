// Package discord joins the bot to Discord: commands and presses come in over
// the gateway or as signed HTTP requests, and answers and posts go out by its API.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/ratelimit"
)

const platform chat.Platform = "discord"

// Options are an adapter's settings. Only Token is required.
type Options struct {
	Token string
	// ClientSecret turns the Activity on, if there is a PublicURL and the application has Activities enabled.
	ClientSecret string
	// APIURL is an origin in place of https://discord.com.
	APIURL string
	// ThreadGuesses reads plain messages in threads, which takes the privileged
	// Message Content intent.
	ThreadGuesses bool
	// ShardCount is 0 to follow Discord's advice. This process opens the shards
	// whose id % Replicas is Replica-1, or all of them if both are 0.
	ShardCount, Replica, Replicas int
	// PublicURL is where the web server that mounts the adapter can be reached, if there is one.
	PublicURL string
	// Language is that of the description that [Adapter.Configure] sets.
	Language string
	// Leeway is added to the times in which an interaction must be answered, for a test on a busy machine.
	Leeway time.Duration
	Log    *slog.Logger
}

// Adapter is a [chat.Adapter].
type Adapter struct {
	options          Options
	log              *slog.Logger
	dial             rest.Dial
	timing           gateway.Timing
	deadlines        deadlines
	endpointCheckGap time.Duration
	maxRequests      int
	api              *rest.Client
	handler          atomic.Pointer[chat.Handler] // nil until Run
	inbox            atomic.Pointer[inbox]        // nil outside Run
	lastSeen         atomic.Pointer[application]  // nil until it has been read
	dropsMarks       atomic.Bool
	dmChannels       *lru.Cache[chat.ID, chat.ID] // by user
	dmPace           dmPace
	starters         *lru.Cache[starter, *exchange] // the latest to ask for a post
	entries          *ratelimit.Window[string]      // into the Activity, by user
}

// New returns an adapter. It makes no connection until it is used.
func New(o Options) *Adapter {
	return newAdapter(o, (&net.Dialer{Timeout: 10 * time.Second}).DialContext, gateway.DefaultTiming())
}

func newAdapter(o Options, dial rest.Dial, timing gateway.Timing) *Adapter {
	o.Token = strings.TrimPrefix(strings.TrimSpace(o.Token), "Bot ")
	a := &Adapter{
		options: o, dial: dial, timing: timing, deadlines: o.deadlines(), endpointCheckGap: endpointCheckGap,
		maxRequests: defaultMaxRequests, log: cmp.Or(o.Log, slog.New(slog.DiscardHandler)).With("platform", platform),
	}
	a.api = rest.New(cmp.Or(o.APIURL, "https://discord.com"), o.Token, dial, a.replicas)
	a.dmChannels, _ = lru.New[chat.ID, chat.ID](maxDMChannels) // fails only for a size below 1
	a.starters, _ = lru.New[starter, *exchange](maxStarters)
	a.entries = ratelimit.NewWindow[string](maxEntries, entrySpan)
	return a
}

// Platform returns "discord".
func (*Adapter) Platform() chat.Platform { return platform }

func (a *Adapter) replicas() int {
	if h := a.handler.Load(); h != nil {
		return (*h).Replicas(platform)
	}
	return a.options.Replicas
}

// Run implements [chat.Adapter].
func (a *Adapter) Run(ctx context.Context, h chat.Handler) error {
	a.handler.Store(&h)
	defer a.api.CloseIdle()
	in := newInbox(context.WithoutCancel(ctx), a, h)
	defer in.drain()
	a.inbox.Store(in)
	defer a.inbox.Store(nil)

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		a.register(running, h.Commands(), translationsOf(h))
		select {
		case <-a.api.Rejected():
			return rest.ErrTokenRejected
		case <-running.Done():
			return nil
		}
	})
	group.Go(func() error {
		in.watchEndpoint(running)
		return nil
	})
	group.Go(func() error {
		return gateway.Run(running, gateway.Config{
			Token: a.options.Token, Intents: a.intents(),
			ShardCount: a.options.ShardCount, Replica: a.options.Replica, Replicas: a.options.Replicas,
			API: a.api, Dial: a.dial, AwaitTurn: h.AwaitTurn, Listener: in, Timing: a.timing, Log: a.log,
		})
	})
	if err := group.Wait(); ctx.Err() == nil {
		return explain(err)
	}
	return nil
}

func (a *Adapter) intents() discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentDirectMessages
	if a.options.ThreadGuesses {
		intents |= discordgo.IntentGuildMessages | discordgo.IntentMessageContent
	}
	return intents
}

// explain adds the setting at fault, and its remedy, to an error that ends Run.
func explain(err error) error {
	switch {
	case errors.Is(err, rest.ErrTokenRejected):
		return fmt.Errorf("DISCORD_TOKEN: %w. %s", err, tokenRemedy)
	case errors.Is(err, gateway.ErrIntentRefused):
		return fmt.Errorf("WORDBOT_THREAD_GUESSES: %w. %s", err, intentRemedy)
	case errors.Is(err, gateway.ErrTooFewShards):
		return fmt.Errorf("DISCORD_SHARD_COUNT: %w. %s", err, shardRemedy)
	}
	return err
}

// Names returns none, since each request brings its sender's name.
func (*Adapter) Names(context.Context, chat.Place, []chat.ID) map[chat.ID]string { return nil }
