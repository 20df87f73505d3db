package discord

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/bot/chat"
)

// maxNews is reached only if the bot stops taking events. A removal that is then
// dropped shows in the next roster.
const maxNews = 4096

// newsDrainTime keeps a stalled database from holding up a shutdown.
const newsDrainTime = 5 * time.Second

// news hands events to the bot in order, without making the sender wait.
type news struct {
	ctx    context.Context
	cancel context.CancelFunc
	bot    chat.Handler
	log    *slog.Logger

	mu      sync.Mutex
	queue   []chat.Event // the first is being delivered
	up      map[gateway.Shard]bool
	telling sync.WaitGroup
}

func newNews(ctx context.Context, h chat.Handler, log *slog.Logger) *news {
	ctx, cancel := context.WithCancel(ctx)
	return &news{ctx: ctx, cancel: cancel, bot: h, log: log, up: map[gateway.Shard]bool{}}
}

func (n *news) tell(e chat.Event) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) >= maxNews {
		n.log.Warn("the bot is not taking events, so one was dropped")
		return
	}
	n.enqueue(e)
}

// connected counts Discord as up while any shard is, so that one shard's trouble
// does not stop the posts of all.
func (n *news) connected(s gateway.Shard, up bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	before := len(n.up) > 0
	if up {
		n.up[s] = true
	} else {
		delete(n.up, s)
	}
	if after := len(n.up) > 0; after != before {
		n.enqueue(chat.Connection{Platform: platform, Up: after})
	}
}

// isUp is false until a shard has had its READY or its RESUMED.
func (n *news) isUp(s gateway.Shard) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.up[s]
}

func (n *news) enqueue(e chat.Event) {
	if n.queue = append(n.queue, e); len(n.queue) > 1 {
		return
	}
	n.telling.Go(func() {
		for ; e != nil; e = n.next() {
			n.bot.Notice(n.ctx, e)
		}
	})
}

// next drops the event that was delivered, and returns the one after it or nil.
func (n *news) next() chat.Event {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.queue = n.queue[1:]; len(n.queue) == 0 {
		n.queue = nil
		return nil
	}
	return n.queue[0]
}

func (n *news) drain() {
	defer n.cancel()
	defer time.AfterFunc(newsDrainTime, n.cancel).Stop()
	n.telling.Wait()
}
