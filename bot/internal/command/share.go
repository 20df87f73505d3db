package command

import (
	"cmp"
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
	result, err := s.resultToShare(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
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

// resultToShare words the sender's results in the rounds that a button names, or else in those that they opened last: a day's, or one that has a share of its own.
func (s *Service) resultToShare(ctx context.Context, r scope.Request) (chat.Reply, error) {
	nothing := reason.Mistake(reason.Reason{Code: "share.nothing"})
	ref, _, err := s.Table.games.CutRef(r.Text)
	if err == nil && ref.Mode&(round.Daily|round.Solo) == 0 {
		ref, err = s.lastOpened(ctx, r)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if ref.Mode != round.Daily {
		p, err := s.Rounds.For(r).Peek(ctx, ref)
		if err != nil || !s.View.HasOwnShare(p.Ref) || !p.Moved {
			return chat.Reply{}, cmp.Or(err, nothing)
		}
		return dayview.ShareWeek(s.view(r), r.User, p), nil
	}
	db := r.Scope.Read(ctx)
	day, err := r.Scope.Day(db, ref.Date())
	if day == nil || day.ClosesAt.IsZero() {
		return chat.Reply{}, cmp.Or(err, nothing)
	}
	own, err := s.Rounds.For(r).PeekAll(ctx, *day, round.Daily)
	played := slices.DeleteFunc(own, func(p round.Position) bool { return !p.Moved })
	if len(played) == 0 {
		return chat.Reply{}, cmp.Or(err, nothing)
	}
	streak, err := standings.Streak(db, r.User, r.Scope.Live())
	return dayview.Share(s.view(r), r.User, played, streak), err
}

// lastOpened returns the round that the sender was last playing if it has a share of its own, and otherwise the last day that they opened.
func (s *Service) lastOpened(ctx context.Context, r scope.Request) (round.Ref, error) {
	last, err := r.Scope.Read(ctx).LatestActivity(r.Request)
	if last.Solo != nil && s.View.HasOwnShare(round.SoloRef(*last.Solo)) && last.Casual.Focus == last.Focus && len(last.Casual.Moves) > 0 {
		return round.SoloRef(*last.Solo), err
	}
	return round.DailyRef(last.Day.Date, ""), err
}
