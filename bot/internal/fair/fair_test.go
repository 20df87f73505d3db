package fair

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestBusyGroupsLeaveRoomInAQuota(t *testing.T) {
	q := NewQuota(64)
	var releases []func()
	for _, c := range []struct {
		group chat.ID
		want  int
	}{{"a", 32}, {"b", 16}, {"c", 8}, {"a", 0}, {"d", 4}} {
		got := 0
		for release, err := q.Take(c.group); err == nil; release, err = q.Take(c.group) {
			releases, got = append(releases, release), got+1
		}
		if got != c.want {
			t.Errorf("%s took %d places, want %d", c.group, got, c.want)
		}
	}
	for _, release := range releases {
		release()
	}
	if q.free != 64 || len(q.held) != 0 {
		t.Errorf("%d places are free, and %v held", q.free, q.held)
	}
}

func TestQueueServesGroupsInTurn(t *testing.T) {
	var q Queue[string]
	for item := range strings.FieldsSeq("a1 a2 a3 a4 b1 c1 c2") {
		q.Push(chat.ID(item[:1]), item)
	}
	first, _ := q.Pop()
	if q.Remove("a", first) || !q.Remove("a", "a3") || !q.Remove("b", "b1") {
		t.Error("only an item that waits can be removed")
	}
	q.Push("b", "b2")
	got := first
	for item, found := q.Pop(); found; item, found = q.Pop() {
		got += " " + item
	}
	if want := "a1 c1 a2 b2 c2 a4"; got != want || !q.Empty() || len(q.items) != 0 {
		t.Errorf("got %q, want %q, and %v is left", got, want, q.items)
	}
}

// compute stands for a search of some length, on the test's own clock, and returns how long it took.
func compute(ctx context.Context, p *Processors, group chat.ID, length time.Duration) (time.Duration, error) {
	began := time.Now()
	return Search(ctx, p, group, func(ctx context.Context) (time.Duration, error) {
		for range length / time.Millisecond {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
			time.Sleep(time.Millisecond)
		}
		return time.Since(began), nil
	})
}

func TestAGroupsManySearchesGetOneShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewProcessors(1)
		var greedy sync.WaitGroup
		var answered, busy atomic.Int32
		for range 20 {
			greedy.Go(func() {
				if _, err := compute(WithMaxWait(t.Context(), 3*time.Second), p, "greedy", time.Second); err == nil {
					answered.Add(1)
				} else if errors.Is(err, ErrBusy) {
					busy.Add(1)
				}
			})
		}
		time.Sleep(100 * time.Millisecond)
		for _, c := range []struct {
			group         chat.ID
			length, limit time.Duration
		}{{"greedy", headStart, headStart}, {"other", 100 * time.Millisecond, 220 * time.Millisecond}} {
			if took, err := compute(t.Context(), p, c.group, c.length); err != nil || took > c.limit {
				t.Errorf("%v of work for %s took %v: %v", c.length, c.group, took, err)
			}
		}
		greedy.Wait()
		if answered.Load() != 3 || busy.Load() != 17 || len(p.groups.lanes) != 0 || !p.free.TryAcquire(1) {
			t.Errorf("%d were answered and %d busy, and the lanes are %v", answered.Load(), busy.Load(), p.groups.lanes)
		}
	})
}

func TestSearchThatRunsOutOfTimeIsBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewProcessors(1)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := compute(ctx, p, "a", time.Minute); !errors.Is(err, ErrBusy) || !p.free.TryAcquire(1) {
			t.Errorf("got %v", err)
		}
	})
}

func TestLongTextsAreReadOneAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for length, want := range map[int]time.Duration{100: time.Millisecond, 5000: 10 * time.Millisecond} {
			p, began := NewProcessors(4), time.Now()
			var readers sync.WaitGroup
			for range 10 {
				readers.Go(func() {
					_, _ = SearchText(t.Context(), p, "a", strings.Repeat("x", length), func(context.Context) (bool, error) {
						time.Sleep(time.Millisecond)
						return true, nil
					})
				})
			}
			if readers.Wait(); time.Since(began) != want {
				t.Errorf("ten texts of %d took %v", length, time.Since(began))
			}
		}
	})
}
