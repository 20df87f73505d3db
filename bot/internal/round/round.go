package round

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Service is safe for concurrent use. Its errors may be a player's mistakes.
type Service struct {
	Store      *store.Store
	Words      *words.Shelf
	Games      Games
	Processors *fair.Processors
	Now        func() time.Time

	replays replayCache
}

// NewService returns the service that runs a list of games.
func NewService(db *store.Store, shelf *words.Shelf, games Games, processors *fair.Processors, now func() time.Time) *Service {
	return &Service{db, shelf, games, processors, now, newReplayCache()}
}

// Position is where one player stands in a round.
type Position struct {
	Ref
	Words words.Dictionary
	State rules.State
	// Outcome has only the points that count.
	Outcome rules.Outcome
	Verbs   []rules.Verb
	// Advice is a hint that is still of use, or has no code.
	Advice reason.Reason
	// Cleared is set by the spoiler guard if the answer may be shown.
	Cleared bool
	// Moved is set once the player has a move stored.
	Moved bool
	// Turn is what came of the request, if it was a move.
	Turn rules.Turn

	// Personal is set in a group of one.
	Personal bool
	// Only the field of the round's mode is set.
	Day  DayStatus
	Game GameStatus
	Play PlayStatus
}

// record is the part of a round that differs by mode: where it is stored, when it
// takes moves, and what a move earns.
type record interface {
	// read catches up with what is stored. The error is errStale if the moves that
	// were replayed are no longer the first of those stored.
	read(db store.Reader) error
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

// round is one request's hold on a round.
type round struct {
	*Service
	*replay
	ref     Ref
	request chat.Request
	// edition is the puzzle's, once the record has been read.
	edition words.Edition
	words   words.Dictionary
	record  record
}

func (r *round) player() rules.Player { return rules.Player(r.request.User) }

// nextFocus returns a focus that is above that of the player's other private rounds.
func (r *round) nextFocus(db store.Reader, own int64) (int64, error) {
	last, err := db.LastFocus(r.request.User)
	if last > own {
		own = last + 1
	}
	return max(own, r.request.Sent.UnixMilli()), err
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// with replays a round and passes it to use, again if it went stale meanwhile.
func (s *Service) with(ctx context.Context, request chat.Request, ref Ref, use func(*round) error) (err error) {
	db := s.Store.Read(ctx, request.Group)
	r := &round{Service: s, replay: &replay{}, ref: ref, request: request}
	switch ref.Mode {
	case Daily:
		r.record = &dailyRecord{round: r}
	case Earlier, Solo, Challenge:
		r.record = &playRecord{round: r}
	default:
		game := &gameRecord{round: r}
		var release func(keep bool)
		if r.replay, release, err = s.replays.hold(ctx, cacheKey{request.Group, ref.ID}); err != nil {
			return err
		}
		defer func() { release(game.running()) }()
		r.record = game
	}
	for {
		if err = r.record.read(db); err == nil {
			r.words, err = s.Words.In(db, r.edition)
		}
		if err == nil {
			err = use(r)
		}
		if !errors.Is(err, errStale) {
			return err
		}
		*r.replay = replay{}
	}
}

// update runs change in a transaction, on the round as it is stored by then.
func (r *round) update(ctx context.Context, change func(*store.Tx) error) error {
	err := r.Store.Update(ctx, r.request.Group, func(tx *store.Tx) error {
		if err := r.record.read(tx.Reader); err != nil {
			return err
		}
		if err := r.record.admit(r.request.Sent); err != nil {
			return err
		}
		r.unsaved = true
		return errors.Join(tx.SaveName(r.request.User, r.request.Name), change(tx))
	})
	r.unsaved = r.unsaved && err != nil
	return err
}

// position describes the round to its player, once any transaction is over.
func (r *round) position(ctx context.Context) (Position, error) {
	player := r.player()
	p := Position{
		Ref: r.ref, Words: r.words, Moved: r.movesBy[player] > 0, Personal: r.request.Group.IsPersonal(),
		State: r.State(r.words.Lexicon, player), Outcome: r.Outcome(player), Verbs: r.Verbs(player),
	}
	if adviser, ok := r.Position.(rules.Adviser); ok {
		p.Advice = adviser.Advice(player)
	}
	return p, r.record.describe(r.Store.Read(ctx, r.request.Group), &p)
}

// Peek returns the sender's position, even in a round that has closed, and changes nothing.
func (s *Service) Peek(ctx context.Context, request chat.Request, ref Ref) (p Position, err error) {
	err = s.with(ctx, request, ref, func(r *round) error {
		p, err = r.position(ctx)
		return err
	})
	return p, err
}

// Open returns the sender's position, and makes this the round that their moves go to.
func (s *Service) Open(ctx context.Context, request chat.Request, ref Ref) (p Position, err error) {
	err = s.with(ctx, request, ref, func(r *round) error {
		if err := r.update(ctx, r.record.join); err != nil && !errors.Is(err, errGameOver) {
			return err
		}
		p, err = r.position(ctx)
		return err
	})
	return p, err
}
