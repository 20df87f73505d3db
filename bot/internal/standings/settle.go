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

// savedAtOnce keeps a transaction short, however large the group.
const savedAtOnce = 100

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
	if err == nil {
		err = saveEach(ctx, s, group, rated(attempts), (*store.Tx).SaveOriginality)
	}
	if err == nil {
		err = saveEach(ctx, s, group, soleFinds(attempts), (*store.Tx).SaveSoleFind)
	}
	for more := true; more && err == nil; {
		err = s.Update(ctx, group, func(tx *store.Tx) (err error) {
			more, err = tx.AddToTotals(before)
			return err
		})
	}
	return err
}

// saveEach saves rows in short transactions.
func saveEach[T any](ctx context.Context, s *store.Store, group chat.ID, rows []T, save func(*store.Tx, T) error) error {
	for some := range slices.Chunk(rows, savedAtOnce) {
		err := s.Update(ctx, group, func(tx *store.Tx) (err error) {
			for _, row := range some {
				err = cmp.Or(err, save(tx, row))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Reset starts a group's tables afresh from the live date.
func Reset(tx *store.Tx, today Today) error {
	return tx.ResetTables(today.Live, today.midnightOf(today.Live))
}
