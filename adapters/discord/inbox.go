package discord

import (
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// defaultMaxRequests is about a second's worth at full load.
	defaultMaxRequests = 512
	// A refusal is slow only when the processors are full, which is when there are most.
	maxRefusals = 1024
	// Chat and reactions have pools of their own, so neither crowds out a command.
	maxSaid, maxReactions = 128, 256
	// maxConversations counts the users whose direct messages are being answered.
	maxConversations = 128
)

// inbox takes the gateway's events for one Run, and gets the work that they
// cause off the read loops.
type inbox struct {
	*Adapter
	// ctx outlasts Run's, so that requests in hand are answered.
	ctx   context.Context
	bot   chat.Handler
	forms lookup.Forms

	requests, refusals, said, reactions *inflight.Pool
	conversations                       *queues
	news                                *news
	guilds                              *guilds
	transit                             transit
}

func newInbox(ctx context.Context, a *Adapter, h chat.Handler) *inbox {
	return &inbox{
		Adapter: a, ctx: ctx, bot: h, forms: lookup.NewForms(h),
		requests:      inflight.NewPool(a.maxRequests, a.log),
		refusals:      inflight.NewPool(maxRefusals, a.log),
		said:          inflight.NewPool(maxSaid, a.log),
		reactions:     inflight.NewPool(maxReactions, a.log),
		conversations: newQueues(inflight.NewPool(maxConversations, a.log)),
		news:          newNews(ctx, h, a.log),
		guilds:        newGuilds(a.options.ThreadGuesses),
	}
}

func (in *inbox) drain() {
	for _, pool := range []*inflight.Pool{in.requests, in.conversations.pool, in.refusals, in.said, in.reactions, in.news.queue.pool} {
		pool.Drain()
	}
}

// Connected implements [gateway.Listener].
func (in *inbox) Connected(s gateway.Shard, up bool) { in.news.connected(s, up) }

// Event implements [gateway.Listener].
func (in *inbox) Event(from gateway.Shard, name string, data json.RawMessage) {
	var err error
	switch name {
	case "INTERACTION_CREATE":
		in.admit(from, data)
	case "MESSAGE_CREATE":
		err = in.hear(data)
	case "READY", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_CREATE", "CHANNEL_DELETE":
		var events []chat.Event
		events, err = in.guilds.update(from, name, data)
		for _, event := range events {
			in.news.tell(event, maxNews)
		}
	}
	if err != nil {
		in.log.Warn("cannot read an event", "event", name, "error", err)
	}
}

func (in *inbox) admit(from gateway.Shard, data json.RawMessage) {
	received, replayed := time.Now(), !in.news.isUp(from)
	job := func(serve func(*exchange)) func() {
		return func() {
			x := &exchange{inbox: in, shard: from, received: received, replayed: replayed}
			if err := json.Unmarshal(data, &x.interaction); err != nil {
				in.log.Warn("cannot read all of an interaction", "error", err)
			}
			if x.ID == "" || x.Token == "" {
				return
			}
			if x.delay = in.transit.delay(sentAt(x.ID), received); replayed && x.delay > in.deadlines.firstResponse {
				in.log.Info("skipped an interaction that expired while the connection was down", "interaction", x.ID)
				return
			}
			serve(x)
		}
	}
	if !in.requests.TryGo(job((*exchange).serve)) && !in.refusals.TryGo(job((*exchange).refuse)) {
		in.log.Warn("too busy even to refuse a command")
	}
}
