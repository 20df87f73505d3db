package daily

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Share answers /wordbot share with the sender's results, and none of the puzzles' letters.
func (s *Service) Share(ctx context.Context, r chat.Request) (chat.Reply, error) {
	played, err := s.toShare(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(played) == 0 {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "share.nothing"})
	}
	today, err := s.Today(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	streak, err := standings.Streak(s.Store.Read(ctx, r.Group), r.User, today.Live)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.once(ctx, r, s.View(r.Group).Share(r.User, played, streak))
}

// once lets a result through unless its player has shared the same in that channel.
func (s *Service) once(ctx context.Context, r chat.Request, result chat.Reply) (chat.Reply, error) {
	digest := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, r.Channel, result.Blocks)))
	return result, s.Store.Update(ctx, r.Group, func(tx *store.Tx) error {
		fresh, err := tx.MarkShared(r.User, digest)
		if err == nil && !fresh {
			err = reason.Mistake(reason.Reason{Code: "share.already"})
		}
		return err
	})
}

// toShare returns the rounds that the sender has moved in, on the day that a button
// names or else on the one that they opened last.
func (s *Service) toShare(ctx context.Context, r chat.Request) ([]round.Position, error) {
	db := s.Store.Read(ctx, r.Group)
	ref, _, err := s.Rounds.Games.CutRef(r.Text)
	if err != nil {
		return nil, err
	}
	if ref.Mode != round.Daily {
		attempt, err := db.FocusedAttempt(r.User)
		if attempt == nil {
			return nil, err
		}
		ref = round.DailyRef(attempt.Date, attempt.Kind)
	}
	day, err := db.Day(ref.Date())
	if day == nil || day.ClosesAt.IsZero() {
		return nil, err
	}
	own, err := s.positions(ctx, r, *day, round.DailyRef)
	return slices.DeleteFunc(own, func(p round.Position) bool { return !p.Moved }), err
}
