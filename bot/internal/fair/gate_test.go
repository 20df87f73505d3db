package fair

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestGateHoldsUpOnlyTheBusyGroup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(1)
		enter := func(group chat.ID, patience, wantWait time.Duration, wantErr error) func() {
			t.Helper()
			began := time.Now()
			leave, err := gate.Enter(t.Context(), group, patience)
			if waited := time.Since(began); waited != wantWait || !errors.Is(err, wantErr) {
				t.Fatalf("%s got %v after %v, want %v after %v", group, err, waited, wantErr, wantWait)
			}
			return leave
		}
		const brief = maxStay / 10
		var held []func()
		for range placesPerGroup {
			held = append(held, enter("busy", brief, 0, nil))
		}
		enter("busy", brief, brief, ErrBusy)
		for i := range placesPerProcessor - placesPerGroup {
			held = append(held, enter(chat.ID(fmt.Sprint("quiet-", i)), brief, 0, nil))
		}
		enter("late", brief, brief, ErrBusy)
		held[len(held)-1]()
		enter("late", brief, 0, nil)()

		// Work that overstays gives up its place once, however late it leaves.
		enter("busy", time.Hour, maxStay-2*brief, nil)()
		time.Sleep(maxStay)
		for _, leave := range held {
			leave()
		}
		gate.groups.mu.Lock()
		defer gate.groups.mu.Unlock()
		if !gate.places.TryAcquire(placesPerProcessor) || len(gate.groups.lanes) > 0 {
			t.Error("a place is still held")
		}
	})
}
