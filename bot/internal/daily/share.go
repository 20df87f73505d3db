package daily

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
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
	return s.View.Share(r.User, played, streak), err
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
	own, err := s.positions(ctx, r, *day)
	return slices.DeleteFunc(own, func(p round.Position) bool { return !p.Moved }), err
}
