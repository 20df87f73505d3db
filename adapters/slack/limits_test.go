package slack

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestReplicasTogetherKeepWithinSlacksLimits(t *testing.T) {
	for _, replicas := range []int{1, 2, 5} {
		synctest.Test(t, func(t *testing.T) {
			l := newLimits(false, func() int { return 1 })
			for b, documented := range map[*budget]int{
				l.edits: 50, l.reactions: 50, l.channelInfo: 50, l.history: 50, l.uploads: 100, l.userInfo: 100, l.posts: 300,
			} {
				b.replicas = func() int { return replicas }
				calls := 0
				for end := time.Now().Add(time.Minute); b.take(t.Context(), pace{urgent, time.Until(end)}) == nil; {
					calls += replicas
				}
				if calls > documented || calls < documented*3/4 {
					t.Errorf("%d replicas made %d calls in a minute, where %d are allowed", replicas, calls, documented)
				}
			}
		})
	}
}

func TestHeldBudgetWaitsOut429(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := newLimits(false, func() int { return 1 }).edits, time.Now()
		b.hold(30 * time.Second)
		b.hold(time.Second)
		if busy, ok := errors.AsType[*chat.BusyError](b.take(t.Context(), pace{urgent, 2 * time.Second})); !ok || busy.RetryAfter != 30*time.Second {
			t.Errorf("got %v", busy)
		}
		if err := b.take(t.Context(), pace{urgent, time.Minute}); err != nil || time.Since(began) != 30*time.Second {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}
