// Package gateway keeps the bot's connections to Discord up. discordgo speaks
// the protocol; when to connect, resume or identify is decided here.
package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/retry"
)

var (
	// ErrIntentRefused means that a privileged intent is off in the portal.
	ErrIntentRefused = errors.New("a privileged intent was refused")
	// ErrTooFewShards means that the bot has outgrown a fixed shard count.
	ErrTooFewShards = errors.New("more shards are required")
)

// Shard is one connection's share of the bot's servers.
type Shard struct{ ID, Count int }

// Holds reports whether a server's events come by this shard.
func (s Shard) Holds(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return err == nil && (id>>22)%uint64(s.Count) == uint64(s.ID)
}

// Listener hears from every shard's read loop, so it must not block.
type Listener interface {
	Event(from Shard, name string, data json.RawMessage)
	// Connected may repeat itself. A process that has no shard to open is
	// reported as the zero Shard, connected.
	Connected(s Shard, up bool)
}

// Timing holds the waits, which tests shorten.
type Timing struct {
	Handshake   time.Duration // from dialling to the first event
	Silence     time.Duration // from a heartbeat to its answer
	Close       time.Duration // for the library to let go of a socket, after which it counts as stuck
	IdentifyGap time.Duration
	Backoff     retry.Policy
}

// DefaultTiming suits the real Discord.
func DefaultTiming() Timing {
	return Timing{
		Handshake:   12 * time.Second,
		Silence:     10 * time.Second,
		Close:       3 * time.Second,         // it takes a second
		IdentifyGap: 5500 * time.Millisecond, // five seconds, and the spread in dialling
		Backoff:     retry.Policy{First: 250 * time.Millisecond, Longest: time.Minute},
	}
}

// Config says what to connect to. Every field but the three counts is required.
type Config struct {
	Token   string
	Intents discordgo.Intent
	// ShardCount is 0 to follow Discord's advice. This process opens the shards
	// whose id % Replicas is Replica-1, or all of them if Replicas is 0.
	ShardCount, Replica, Replicas int

	API       *rest.Client
	Dial      rest.Dial
	AwaitTurn func(ctx context.Context, name string, gap time.Duration) error
	Listener  Listener
	Timing    Timing
	Log       *slog.Logger
}

// Run returns ctx's error once that ends, or one that trying again cannot mend.
func Run(ctx context.Context, c Config) error {
	for {
		advice, err := c.advice(ctx)
		if err != nil {
			return err
		}
		err = c.runShards(ctx, cmp.Or(c.ShardCount, max(advice.Shards, 1)))
		// Replicas have to change their count together, which takes a restart.
		if !errors.Is(err, ErrTooFewShards) || c.ShardCount != 0 || c.Replicas > 1 {
			return err
		}
		c.Log.Info("Discord requires more shards; reconnecting")
	}
}

func (c *Config) runShards(ctx context.Context, count int) error {
	first, step := max(c.Replica-1, 0), max(c.Replicas, 1)
	if first >= count {
		c.Log.Warn("this replica has no Discord shard to open, so it will only post", "shards", count, "replica", c.Replica)
		c.Listener.Connected(Shard{}, true)
		defer c.Listener.Connected(Shard{}, false)
		<-ctx.Done()
		return ctx.Err()
	}
	group, ctx := errgroup.WithContext(ctx)
	for id := first; id < count; id += step {
		group.Go(func() error { return (&shard{c, Shard{id, count}}).run(ctx) })
	}
	return group.Wait()
}

// advice asks how to connect, for as long as it takes to get an answer.
func (c *Config) advice(ctx context.Context) (advice discordgo.GatewayBotResponse, err error) {
	again := func(err error) bool {
		if errors.Is(err, rest.ErrTokenRejected) || ctx.Err() != nil {
			return false
		}
		c.Log.Warn("cannot reach Discord; trying again", "error", err)
		return true
	}
	err = c.Timing.Backoff.Do(ctx, again, func() (err error) {
		advice, err = rest.Fetch[discordgo.GatewayBotResponse](ctx, c.API,
			rest.Request{Method: http.MethodGet, Path: "/gateway/bot", Bucket: "gateway", Urgent: true})
		return err
	})
	return advice, cmp.Or(ctx.Err(), err)
}
