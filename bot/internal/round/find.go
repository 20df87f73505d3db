package round

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// overNotice is how long a game's players are told that it is over.
const overNotice = time.Minute

// Find returns the round that a move with no tag is meant for. If it returns two,
// the channel's game and then a daily, the player has to choose.
func (s *Service) Find(ctx context.Context, request chat.Request) ([]Ref, error) {
	db := s.Store.Read(ctx, request.Group)
	game, err := s.nearbyGame(ctx, db, request)
	if err != nil {
		return nil, err
	}
	if game != nil && game.joined && game.underway {
		return []Ref{game.Ref}, nil
	}
	daily, err := lastDaily(db, request)
	switch {
	case err != nil:
		return nil, err
	case game != nil && daily != nil && !game.underway && !daily.activeAt.Before(game.activeAt):
		return []Ref{daily.Ref}, nil
	case game != nil && daily != nil && game.underway && daily.underway:
		return []Ref{game.Ref, daily.Ref}, nil
	case game != nil:
		return []Ref{game.Ref}, nil
	case daily != nil:
		return []Ref{daily.Ref}, nil
	}
	return nil, reason.Mistake(reason.Reason{Code: "move.not_playing"})
}

// candidate is a round that a move may be meant for.
type candidate struct {
	Ref
	joined bool
	// underway is set if the player can still move in it.
	underway bool
	// activeAt is when the player last opened it or moved in it.
	activeAt time.Time
}

// nearbyGame returns the running game where a request was made, or one that its
// sender played until a moment ago, or nil.
func (s *Service) nearbyGame(ctx context.Context, db store.Reader, request chat.Request) (*candidate, error) {
	g, err := GameAt(db, request)
	if g == nil {
		return nil, err
	}
	seat, joined, err := db.Seat(g.ID, request.User)
	if err != nil || g.Ending != store.Running && (!joined || s.Now().Sub(g.EndedAt) > overNotice) {
		return nil, err
	}
	running := g.Ending == store.Running
	if running {
		// Its time may be up before its end is stored.
		clock, err := s.Clock(ctx, request.Group, g.ID)
		if err != nil {
			return nil, err
		}
		running = !clock.OverAt(request.Sent)
	}
	return &candidate{GameRef(*g), joined, running, seat.ActiveAt}, nil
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
	underway := !attempt.Finished && request.Sent.Before(day.ClosesAt.Add(Grace))
	return &candidate{DailyRef(attempt.Date, attempt.Kind), true, underway, time.UnixMilli(attempt.Focus)}, nil
}
