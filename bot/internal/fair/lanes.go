package fair

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/wordbot/wordbot/bot/chat"
)

// Lanes lets each group do a few things at a time, in order of arrival. The zero
// value allows one. It is safe for concurrent use.
type Lanes struct {
	width int64
	mu    sync.Mutex
	lanes map[chat.ID]*lane
}

type lane struct {
	turn  *semaphore.Weighted
	users int
}

// Enter waits for a group's turn. Its only error is that of ctx.
func (l *Lanes) Enter(ctx context.Context, group chat.ID) (leave func(), err error) {
	turn := l.addUsers(group, 1)
	if err := turn.Acquire(ctx, 1); err != nil {
		l.addUsers(group, -1)
		return nil, err
	}
	return func() {
		turn.Release(1)
		l.addUsers(group, -1)
	}, nil
}

// addUsers keeps a group's lane for as long as anybody is in it or waits for it.
func (l *Lanes) addUsers(group chat.ID, change int) *semaphore.Weighted {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lanes == nil {
		l.lanes = map[chat.ID]*lane{}
	}
	own := l.lanes[group]
	if own == nil {
		own = &lane{turn: semaphore.NewWeighted(max(l.width, 1))}
		l.lanes[group] = own
	}
	own.users += change
	if own.users == 0 {
		delete(l.lanes, group)
	}
	return own.turn
}
