package fair

import (
	"slices"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
)

// Queue gives out the groups' items in turn, and each group's in order of arrival.
// The zero value is ready, and safe for concurrent use.
type Queue[T comparable] struct {
	mu    sync.Mutex
	turns []chat.ID // the groups that are keys of items, in the order that they will be served
	items map[chat.ID][]T
}

// Push adds an item behind its group's others.
func (q *Queue[T]) Push(group chat.ID, item T) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.items == nil {
		q.items = map[chat.ID][]T{}
	}
	if len(q.items[group]) == 0 {
		q.turns = append(q.turns, group)
	}
	q.items[group] = append(q.items[group], item)
}

// Pop takes the first item of the group whose turn it is.
func (q *Queue[T]) Pop() (item T, found bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.turns) == 0 {
		return item, false
	}
	group := q.turns[0]
	item, q.items[group], q.turns = q.items[group][0], q.items[group][1:], q.turns[1:]
	if len(q.items[group]) > 0 {
		q.turns = append(q.turns, group)
	} else {
		delete(q.items, group)
	}
	return item, true
}

// Remove takes an item out, and reports false if it has been popped already.
func (q *Queue[T]) Remove(group chat.ID, item T) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.Index(q.items[group], item)
	if i < 0 {
		return false
	}
	q.items[group] = slices.Delete(q.items[group], i, i+1)
	if len(q.items[group]) == 0 {
		delete(q.items, group)
		q.turns = slices.DeleteFunc(q.turns, func(g chat.ID) bool { return g == group })
	}
	return true
}

// Empty reports whether no item is waiting.
func (q *Queue[T]) Empty() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.turns) == 0
}
