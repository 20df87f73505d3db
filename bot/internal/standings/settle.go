package standings

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// SettleAfter is well past the last move that a closed day can take.
const SettleAfter = time.Hour

// ratedAtOnce keeps a transaction short, however large the group.
const ratedAtOnce = 200

// Settle rates a group's days that can no longer change, and adds them to each player's
// running totals. It can be cut short and run again.
func Settle(ctx context.Context, s *store.Store, group chat.ID, now time.Time) error {
	db := s.Read(ctx, group)
	state, err := db.State()
	if err != nil {
		return err
	}
	before, err := db.FirstOpenAfter(state.TotalledBefore, now.Add(-SettleAfter))
	if err != nil || before <= state.TotalledBefore {
		return err
	}
	attempts, err := db.RankedAttempts(state.TotalledBefore, before.Add(-1))
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(rated(attempts), ratedAtOnce) {
		err := s.Update(ctx, group, func(tx *store.Tx) (err error) {
			for _, a := range batch {
				err = cmp.Or(err, tx.SaveOriginality(a))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return s.Update(ctx, group, func(tx *store.Tx) error { return tx.AddToTotals(before) })
}

// Reset starts a group's tables afresh from the live date.
func Reset(tx *store.Tx, today Today) error {
	return tx.ResetTables(today.Live, today.midnightOf(today.Live))
}
