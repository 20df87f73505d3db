package round

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/rules"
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

// nearbyGame returns the running game where a request was made, or one that
// ended a moment ago, or nil.
func (s *Service) nearbyGame(ctx context.Context, db store.Reader, request chat.Request) (*candidate, error) {
	g, err := GameAt(db, request)
	if g == nil {
		return nil, err
	}
	seat, joined, err := db.Seat(g.ID, request.User)
	if err != nil || g.Ending != store.Running && s.Now().Sub(g.EndedAt) > overNotice {
		return nil, err
	}
	running := g.Ending == store.Running
	if running {
		// It may be over for this player, or for all, before its end is stored.
		err = s.withGame(ctx, request.Group, g.ID, func(game *gameRecord) error {
			running = !game.clock().OverAt(request.Sent) && !game.Outcome(rules.Player(request.User)).Finished
			return nil
		})
	}
	return &candidate{Ref: GameRef(*g), joined: joined, underway: running, activeAt: seat.ActiveAt, hidden: request.Sent.Before(g.StartsAt)}, err
}

// GameAt returns the last game of a request's thread or channel, or nil.
func GameAt(db store.Reader, request chat.Request) (*store.Game, error) {
	var inThread *store.Game
	if request.Thread != "" {
		var err error
		if inThread, err = db.GameOfMessage(request.Thread); err != nil || inThread != nil && inThread.Ending == store.Running {
			return inThread, err
		}
	}
	if inChannel, err := db.LatestGame(request.Channel); err != nil || inChannel != nil {
		return inChannel, err
	}
	return inThread, nil
}

// privateRounds returns the play that the sender opened last and their attempts at the
// last date that they opened, the one that they were in last coming first.
func privateRounds(db store.Reader, request chat.Request) ([]*candidate, error) {
	dailies, dailiesErr := lastDailies(db, request)
	play, playErr := lastPlay(db, request)
	rounds := slices.Concat(dailies, play)
	slices.SortStableFunc(rounds, func(a, b *candidate) int { return b.activeAt.Compare(a.activeAt) })
	return rounds, errors.Join(dailiesErr, playErr)
}

func lastDailies(db store.Reader, request chat.Request) (dailies []*candidate, _ error) {
	last, err := db.FocusedAttempt(request.User)
	if last == nil {
		return nil, err
	}
	day, err := db.Day(last.Date)
	if day == nil {
		return nil, err
	}
	closed := !request.Sent.Before(day.ClosesAt.Add(Grace))
	attempts, err := db.OwnOutlines(request.User, last.Date)
	for _, a := range attempts {
		if a.Focus > 0 && day.Puzzle(a.Kind) != nil {
			dailies = append(dailies, opened(DailyRef(a.Date, a.Kind), a.Focus, a.Finished, closed))
		}
	}
	return dailies, err
}

// lastPlay returns one candidate, or none.
func lastPlay(db store.Reader, request chat.Request) ([]*candidate, error) {
	play, err := db.FocusedPlay(request.User)
	if play == nil {
		return nil, err
	}
	if date := calendar.Date(play.Round); !date.Time().IsZero() {
		return []*candidate{opened(EarlierRef(date, play.Kind), play.Focus, play.Finished, false)}, nil
	}
	solo, err := db.Solo(play.Round)
	if solo == nil {
		return nil, err
	}
	closed := solo.IsChallenge() && !request.Sent.Before(solo.ClosesAt)
	return []*candidate{opened(SoloRef(*solo), play.Focus, play.Finished, closed)}, nil
}

func opened(ref Ref, focus int64, finished, closed bool) *candidate {
	return &candidate{Ref: ref, joined: true, underway: !finished && !closed, activeAt: time.UnixMilli(focus), hidden: closed}
}
