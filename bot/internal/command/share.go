package command

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
)

// share answers /wordbot share with the sender's results, and none of the puzzles' letters.
func (s *Service) share(ctx context.Context, r scope.Request) (chat.Reply, error) {
	played, err := s.toShare(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(played) == 0 {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "share.nothing"})
	}
	streak, err := standings.Streak(r.Scope.Read(ctx), r.User, r.Scope.Live())
	if err != nil {
		return chat.Reply{}, err
	}
	result := dayview.Share(s.view(r), r.User, played, streak)
	if why := s.Limits.CheckShare(r); why != nil {
		return s.view(r).Withheld(result, *why), nil
	}
	if err = shareOnce(ctx, r, result); err == nil {
		s.Limits.CountShare(r)
	}
	return result, err
}

// shareOnce records a result, and returns a mistake if its player has shared the same in that channel.
func shareOnce(ctx context.Context, r scope.Request, result chat.Reply) error {
	digest := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, r.Channel, result.Blocks)))
	return r.Scope.Update(ctx, func(tx *store.Tx) error {
		fresh, err := tx.MarkShared(r.User, digest)
		if err == nil && !fresh {
			err = reason.Mistake(reason.Reason{Code: "share.already"})
		}
		return err
	})
}

// toShare returns the rounds that the sender has moved in, on the day that a button
// names or else on the one that they opened last.
func (s *Service) toShare(ctx context.Context, r scope.Request) ([]round.Position, error) {
	db := r.Scope.Read(ctx)
	ref, _, err := s.Table.games.CutRef(r.Text)
	if err != nil {
		return nil, err
	}
	if ref.Mode != round.Daily {
		last, err := db.LatestActivity(r.Request)
		if err != nil {
			return nil, err
		}
		ref = round.DailyRef(last.Day.Date, "")
	}
	day, err := r.Scope.Day(db, ref.Date())
	if day == nil || day.ClosesAt.IsZero() {
		return nil, err
	}
	own, err := s.Rounds.For(r).PeekAll(ctx, *day, round.Daily)
	return slices.DeleteFunc(own, func(p round.Position) bool { return !p.Moved }), err
}
