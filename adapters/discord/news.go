package discord

import (
	"context"
	"log/slog"
	"math"
	"sync"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/bot/chat"
)

// maxNews is reached only if the bot stops taking events. A removal that is then
// dropped shows in the next roster.
const maxNews = 4096

// roomFor keeps the lists of channels, which come for every server at a start, from crowding out other events.
func roomFor(e chat.Event) int {
	if _, isList := e.(chat.ChannelList); isList {
		return maxNews / 2
	}
	return maxNews
}

// news hands events to the bot in order, without making the sender wait.
type news struct {
	ctx   context.Context
	bot   chat.Handler
	log   *slog.Logger
	queue *queues

	mu       sync.Mutex
	up       map[gateway.Shard]bool
	endpoint bool // interactions come over HTTP
	told     bool // what the bot last heard of the connection
}

func newNews(ctx context.Context, h chat.Handler, log *slog.Logger) *news {
	return &news{ctx: ctx, bot: h, log: log, queue: newQueues(inflight.NewPool(maxNews, log)), up: map[gateway.Shard]bool{}}
}

// tell drops the event if limit others are waiting.
func (n *news) tell(e chat.Event, limit int) {
	if n.queue.add("", limit, func() { n.bot.Notice(n.ctx, e) }) != nil {
		n.log.Warn("the bot is not taking events, so one was dropped")
	}
}

func (n *news) connected(s gateway.Shard, up bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if up {
		n.up[s] = true
	} else {
		delete(n.up, s)
	}
	n.tellConnection()
}

func (n *news) endpointWorks(works bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.endpoint = works
	n.tellConnection()
}

// tellConnection counts Discord as up while the endpoint or any shard is, so that one shard's
// trouble does not stop the posts of all. Its caller holds the lock.
func (n *news) tellConnection() {
	if up := n.endpoint || len(n.up) > 0; up != n.told {
		n.told = up
		n.tell(chat.Connection{Platform: platform, Up: up}, math.MaxInt) // no roster would make up for its loss
	}
}

// isUp is false until a shard has had its READY or its RESUMED.
func (n *news) isUp(s gateway.Shard) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.up[s]
}
