package round

import (
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// overNotice is how long a game's players are told that it is over.
const overNotice = time.Minute

// candidate is a round that a move may be meant for.
type candidate struct {
	Ref
	joined bool
	// underway is set if the player can still move in it.
	underway bool
	// activeAt is when the player last opened it or moved in it.
	activeAt time.Time
	// hidden is set if no guess can fit it, as its puzzle is yet to be shown or has closed.
	hidden bool
	// fitting counts the words of the guess that look meant for it, once it has been tried.
	fitting int
	tried   bool
}

// nearbyGame returns the running game where the request was made, or one that
// ended a moment ago, or nil.
func (s *Sender) nearbyGame(ctx context.Context, a store.Activity) (_ *candidate, err error) {
	g, sent := a.Game, s.request.Sent
	if g == nil || g.Ending != store.Running && s.service.Now().Sub(g.EndedAt) > overNotice {
		return nil, nil
	}
	c := &candidate{Ref: GameRef(*g), hidden: sent.Before(g.StartsAt)}
	if a.Seat != nil {
		c.joined, c.activeAt = true, a.Seat.ActiveAt
	}
	if g.Ending == store.Running {
		// It may be over for this player, or for all, before its end is stored.
		err = s.with(ctx, c.Ref, func(r *round) error {
			c.underway = !r.record.(*gameRecord).clock().OverAt(sent) && !r.Outcome(r.player()).Finished
			return nil
		})
	}
	return c, err
}

// privateRounds returns the casual attempt that a player opened last and their attempts at the
// last date that they opened, the one that they were in last coming first.
func privateRounds(a store.Activity, sent time.Time) (rounds []*candidate) {
	closed := !sent.Before(a.Day.ClosesAt.Add(Grace))
	for _, own := range a.Attempts {
		if offered := a.Day.ChosenGame == "" || a.Day.ChosenGame == own.Kind; own.Focus > 0 && offered {
			rounds = append(rounds, opened(DailyRef(own.Date, own.Kind), own.Focus, own.Finished, closed))
		}
	}
	if date := calendar.Date(a.Casual.Round); !date.Time().IsZero() {
		rounds = append(rounds, opened(EarlierRef(date, a.Casual.Kind), a.Casual.Focus, a.Casual.Finished, false))
	} else if a.Solo != nil {
		rounds = append(rounds, opened(SoloRef(*a.Solo), a.Casual.Focus, a.Casual.Finished, a.Solo.IsChallenge() && !sent.Before(a.Solo.ClosesAt)))
	}
	slices.SortStableFunc(rounds, func(a, b *candidate) int { return b.activeAt.Compare(a.activeAt) })
	return rounds
}

func opened(ref Ref, focus int64, finished, closed bool) *candidate {
	return &candidate{Ref: ref, joined: true, underway: !finished && !closed, activeAt: time.UnixMilli(focus), hidden: closed}
}
