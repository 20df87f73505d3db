package play

import (
	"cmp"
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// StartUnasked starts a night that has no starter, or reports that a game holds the channel. Claim
// runs in the transaction that stores the night's first game, and calls the night off by reporting false.
func (s *Service) StartUnasked(ctx context.Context, r scope.Request, night store.Night, claim func(tx *store.Tx, id string) (bool, error)) (busy bool, _ error) {
	if current, err := s.holder(ctx, r); err != nil || current != nil {
		return current != nil, err
	}
	night = s.firstRound(night)
	o, err := s.nightOrder(night)
	if err != nil {
		return false, err
	}
	game, err := s.makeGame(ctx, r, o)
	if err != nil {
		return false, err
	}
	night.ID = game.ID
	game.Night = night
	err = r.Scope.Update(ctx, func(tx *store.Tx) error {
		rival, err := s.rival(tx.Reader, r)
		busy = rival != nil
		if busy || err != nil {
			return err
		}
		if claimed, err := claim(tx, game.ID); !claimed || err != nil {
			return err
		}
		return s.add(tx, game, 0)
	})
	return busy, err
}

// WasPosted reports whether a game's channel has heard of it.
func WasPosted(db store.Reader, game string) (bool, error) {
	post, err := db.Post(postName(game, "start"))
	return cmp.Or(post, &store.Post{}).Sent, err
}

// pauseWeeklyNight keeps for the admins why a night that nobody started could not be posted.
func pauseWeeklyNight(ctx context.Context, sc *scope.Scope, channel chat.ID, why reason.Reason) error {
	return sc.Update(ctx, func(tx *store.Tx) error {
		w, err := tx.WeeklyNight()
		if w == nil || w.Channel != channel {
			return err
		}
		w.PauseReason = why.Encode()
		return tx.SaveWeeklyNight(*w)
	})
}
