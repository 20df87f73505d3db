// Package fair shares out what is scarce, so that no group can slow another.
package fair

import (
	"errors"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
)

// ErrBusy means that work was turned away, as too much is waiting.
var ErrBusy = errors.New("too much work is waiting")

// Quota bounds the work in hand. A group never holds more places than are still
// free, so busy groups leave room for the rest. It is safe for concurrent use.
type Quota struct {
	mu   sync.Mutex
	free int
	held map[chat.ID]int
}

// NewQuota returns a quota with a number of places, of which one group can have half.
func NewQuota(places int) *Quota { return &Quota{free: places, held: map[chat.ID]int{}} }

// Take takes a place for a group, or returns [ErrBusy].
func (q *Quota) Take(group chat.ID) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[group] >= q.free {
		return nil, ErrBusy
	}
	q.free--
	q.held[group]++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.free++
		q.held[group]--
		if q.held[group] == 0 {
			delete(q.held, group)
		}
	}, nil
}
