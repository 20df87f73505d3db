package fair

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/wordbot/wordbot/bot/chat"
)

// A search that ends within headStart never waits. A longer one goes on in turns.
const headStart, turnLength = 5 * time.Millisecond, 10 * time.Millisecond

// Processors has the groups' long searches take turns on a few processors, which
// leaves the others to short requests. It is safe for concurrent use.
type Processors struct {
	free   *semaphore.Weighted
	groups Lanes
}

// NewProcessors lets count long searches run at once.
func NewProcessors(count int) *Processors {
	return &Processors{free: semaphore.NewWeighted(int64(count))}
}

// Search runs a group's search, which must only compute, and must call its
// context's Err often: that is where it waits for its turns. A group's long
// searches run one after another. If ctx ends first, or one waits behind its group's others
// for longer than [WithMaxWait] allows, the error is [ErrBusy].
func Search[T any](ctx context.Context, p *Processors, group chat.ID, search func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	t := &turns{Context: ctx, cancel: cancel, processors: p, group: group.Home(), endsAt: time.Now().Add(headStart)}
	defer t.finish()
	result, err := search(t)
	if err != nil && ctx.Err() != nil && t.queued {
		err = ErrBusy
	}
	return result, err
}

// SearchText is [Search] for one that begins by reading a user's text, which cannot wait
// for turns. If the text is long, the search gets no head start.
func SearchText[T any](ctx context.Context, p *Processors, group chat.ID, text string, search func(context.Context) (T, error)) (T, error) {
	const maxShortText = 500
	return Search(ctx, p, group, func(ctx context.Context) (none T, _ error) {
		if len(text) > maxShortText {
			ctx.(*turns).endsAt = time.Time{}
		}
		if err := ctx.Err(); err != nil {
			return none, err
		}
		return search(ctx)
	})
}

// turns is the context of one search.
type turns struct {
	context.Context
	cancel     func()
	processors *Processors
	group      chat.ID

	mu              sync.Mutex
	endsAt          time.Time // of this turn
	queued, running bool
	leaveLane       func()
}

// Err waits for the next turn if this one is over.
func (t *turns) Err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.Context.Err() == nil && time.Now().After(t.endsAt) {
		if t.next() != nil {
			t.cancel()
		}
		t.endsAt = time.Now().Add(turnLength)
	}
	return t.Context.Err()
}

func (t *turns) next() (err error) {
	if t.queued {
		t.processors.free.Release(1)
	} else {
		t.queued = true
		waiting, cancel := Waiting(t.Context)
		defer cancel()
		if t.leaveLane, err = t.processors.groups.Enter(waiting, t.group); err != nil {
			return err
		}
	}
	err = t.processors.free.Acquire(t.Context, 1)
	t.running = err == nil
	return err
}

func (t *turns) finish() {
	if t.running {
		t.processors.free.Release(1)
	}
	if t.leaveLane != nil {
		t.leaveLane()
	}
}
