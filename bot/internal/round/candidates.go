package round

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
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

// lastDaily returns the daily that the sender opened last, or nil.
func lastDaily(db store.Reader, request chat.Request) (*candidate, error) {
	attempt, err := db.FocusedAttempt(request.User)
	if attempt == nil {
		return nil, err
	}
	day, err := db.Day(attempt.Date)
	if day == nil {
		return nil, err
	}
	closed := !request.Sent.Before(day.ClosesAt.Add(Grace))
	return &candidate{
		Ref: DailyRef(attempt.Date, attempt.Kind), joined: true, underway: !attempt.Finished && !closed, activeAt: time.UnixMilli(attempt.Focus), hidden: closed,
	}, nil
}
