package round

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Service is safe for concurrent use. Its errors may be a player's mistakes.
type Service struct {
	Games      Games
	Processors *fair.Processors
	Now        func() time.Time

	replays replayCache
}

// NewService returns the service that runs a list of games.
func NewService(games Games, processors *fair.Processors, now func() time.Time) *Service {
	return &Service{games, processors, now, newReplayCache()}
}

// record is the part of a round that differs by mode: where it is stored, when it
// takes moves, and what a move earns.
type record interface {
	// read reads the player's activity in the round, in one statement.
	read(db store.Reader) (store.Activity, error)
	// isIn reports whether an activity that was read before holds this round.
	isIn(a store.Activity) bool
	// load brings the replay up to date with an activity. The error is errStale if the
	// moves that were replayed are no longer the first of those stored.
	load(db store.Reader, a store.Activity) error
	// admit returns a mistake, or errGameOver, if a request sent then is too late.
	admit(sent time.Time) error
	// join makes this the round that the player's next move goes to.
	join(tx *store.Tx) error
	// play judges an action, and stores what came of it.
	play(tx *store.Tx, a rules.Action, referee rules.Referee) (rules.Turn, error)
	// describe fills in the mode's part of a position.
	describe(db store.Reader, p *Position) error
}

var (
	errStale    = errors.New("the round's stored moves have changed")
	errGameOver = errors.New("the game is over")
)

// round is a round as one request has read it.
type round struct {
	*Service
	*replay
	ref     Ref
	request scope.Request
	// lastFocus is that of the private round that the player opened last.
	lastFocus int64
	// edition is the puzzle's, once the record has been loaded.
	edition words.Edition
	words   words.Dictionary
	record  record
}

func (r *round) player() rules.Player { return rules.Player(r.request.User) }

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// nextFocus returns a focus for this round that is above that of the player's other private rounds.
func (r *round) nextFocus(own int64) int64 {
	if r.lastFocus > own {
		own = r.lastFocus + 1
	}
	return max(own, r.request.Sent.UnixMilli())
}

// refresh reads the round again.
func (r *round) refresh(db store.Reader) error {
	activity, err := r.record.read(db)
	if err != nil {
		return err
	}
	r.lastFocus = activity.Focus
	return r.record.load(db, activity)
}

// update runs change in a transaction, on the round as it is stored by then.
func (r *round) update(ctx context.Context, change func(*store.Tx) error) error {
	err := r.request.Scope.Update(ctx, func(tx *store.Tx) error {
		if err := r.refresh(tx.Reader); err != nil {
			return err
		}
		if err := r.record.admit(r.request.Sent); err != nil {
			return err
		}
		if name := r.request.Name; name != r.request.Scope.Sender.Name {
			if err := tx.SaveName(r.request.User, name); err != nil {
				return err
			}
		}
		// The replay changes before the commit, and is thrown away if that fails.
		r.unsaved = true
		return change(tx)
	})
	r.unsaved = r.unsaved && err != nil
	return err
}
