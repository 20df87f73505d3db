package bot

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
)

// presenceEvery is how often a group's commands have its removal looked up.
const presenceEvery = time.Hour

// presence holds when each of the latest groups was last known to be in use.
type presence = lru.Cache[chat.ID, time.Time]

func newPresence() *presence {
	p, _ := lru.New[chat.ID, time.Time](4096) // fails only for a size below 1
	return p
}

// noteUse stops the countdown to erasing a group that sends a command. A server that
// has the commands but not the bot is on no roster, and so looks removed.
func (b *Bot) noteUse(ctx context.Context, group chat.ID) {
	now := b.options.Now()
	if last, known := b.present.Get(group); known && now.Sub(last) < presenceEvery {
		return
	}
	b.present.Add(group, now)
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	state, err := b.store.Read(ctx, group).State()
	if err == nil && !state.RemovedAt.IsZero() {
		err = b.setMembership(ctx, group, true)
	}
	if err != nil {
		b.options.Log.Debug("a group's use could not be recorded", "group", group, "error", err)
	}
}
