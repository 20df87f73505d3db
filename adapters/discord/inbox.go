package discord

import (
	"context"
	"encoding/json"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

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
	// maxSeen is many seconds' worth of interactions. Discord itself refuses a replay that is older.
	maxSeen = 16384
)

// inbox takes the gateway's events and the endpoint's requests for one Run, and gets
// the work that they cause off the read loops.
type inbox struct {
	*Adapter
	// ctx outlasts Run's, so that requests in hand are answered.
	ctx      context.Context
	bot      chat.Handler
	forms    lookup.Forms
	commands []chat.Command

	requests, refusals, said, reactions *inflight.Pool
	conversations                       *queues
	news                                *news
	guilds                              *guilds
	transit                             transit
	opened                              time.Time
	seen                                *lru.Cache[string, struct{}] // the latest interactions, by id
	staleWarning                        rate.Sometimes
}

func newInbox(ctx context.Context, a *Adapter, h chat.Handler) *inbox {
	seen, _ := lru.New[string, struct{}](maxSeen) // fails only for a size below 1
	return &inbox{
		Adapter: a, ctx: ctx, bot: h, forms: lookup.NewForms(h), commands: h.Commands(),
		opened: time.Now().Truncate(time.Millisecond), seen: seen, staleWarning: rate.Sometimes{Interval: time.Minute},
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
		in.admit(data, arrival{received: time.Now(), resumed: !in.news.isUp(from)})
	case "MESSAGE_CREATE":
		err = in.hear(data)
	case "READY", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_CREATE", "CHANNEL_DELETE", "THREAD_CREATE", "THREAD_UPDATE":
		var events []chat.Event
		events, err = in.guilds.update(from, name, data)
		for _, event := range events {
			in.news.tell(event, roomFor(event))
		}
	}
	if err != nil {
		in.log.Warn("cannot read an event", "event", name, "error", err)
	}
}

// admit starts on an interaction from either transport. It reports false if it cannot even refuse it.
func (in *inbox) admit(data json.RawMessage, came arrival) bool {
	job := func(serve func(*exchange)) func() {
		return func() {
			x := &exchange{inbox: in, arrival: came}
			if err := json.Unmarshal(data, &x.interaction); err != nil {
				in.log.Warn("cannot read all of an interaction", "error", err)
			}
			if repeated, _ := in.seen.ContainsOrAdd(x.ID, struct{}{}); repeated || x.ID == "" || x.Token == "" {
				return
			}
			x.delay = in.transit.delay(sentAt(x.ID), x.received)
			if x.resumed && x.delay > in.deadlines.firstResponse {
				in.log.Info("skipped an interaction that expired while the connection was down", "interaction", x.ID)
				return
			}
			serve(x)
		}
	}
	if in.requests.TryGo(job((*exchange).serve)) || in.refusals.TryGo(job((*exchange).refuse)) {
		return true
	}
	in.log.Warn("too busy even to refuse a command")
	return false
}
