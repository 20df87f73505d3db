package round

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// MaxIdle is how long a game goes on without a move.
	MaxIdle = 10 * time.Minute
	// ScoreEvery is the least time between two edits of a scoreboard.
	ScoreEvery = 3 * time.Second
)

// Clock is a channel's game with its times, given the moves so far.
type Clock struct {
	store.Game
	Terms    rules.Terms
	Moves    int
	Deadline time.Time
	// EndsAt is when the game ends if nobody moves again: at its deadline, or sooner for being idle.
	EndsAt time.Time
}

// Ref names the game.
func (c Clock) Ref() Ref { return GameRef(c.Game) }

// OverAt reports whether the game has ended by a time, be that stored yet or not.
func (c Clock) OverAt(at time.Time) bool { return c.Ending != store.Running || !at.Before(c.EndsAt) }

// GameStatus is how a channel's game stands for a request.
type GameStatus struct {
	Clock
	Now time.Time
	// TooLate is set if the game was over before the request.
	TooLate bool
}

// gameRecord keeps everyone's moves as rows of their own, and a seat for each player.
type gameRecord struct {
	*round
	game    store.Game
	tooLate bool
}

func (g *gameRecord) read(db store.Reader) error {
	stored, err := db.Game(g.ref.ID)
	if err != nil {
		return err
	}
	if stored == nil {
		return reason.Mistake(reason.Reason{Code: "game.gone"})
	}
	g.game, g.ref, g.edition.Language = *stored, GameRef(*stored), stored.Language
	if g.Position != nil && g.revision != stored.Revision {
		return errStale
	}
	g.revision = stored.Revision
	if err := g.start(g.Games, g.ref, stored.Puzzle); err != nil {
		return err
	}
	moves, err := db.MovesFrom(stored.ID, g.resumeAt())
	if err != nil {
		return err
	}
	return g.catchUp(moves)
}

func (g *gameRecord) running() bool { return g.game.ID != "" && g.game.Ending == store.Running }

func (g *gameRecord) clock() Clock {
	c := Clock{Game: g.game, Terms: g.Terms(), Moves: g.moves, EndsAt: g.game.StartsAt.Add(MaxIdle)}
	if g.moves > 0 {
		c.EndsAt = g.last.At.Add(MaxIdle)
	}
	if c.Deadline = c.Terms.Deadline(c.StartsAt); c.Deadline.Before(c.EndsAt) {
		c.EndsAt = c.Deadline
	}
	return c
}

func (g *gameRecord) admit(sent time.Time) error {
	if g.tooLate = g.clock().OverAt(sent); g.tooLate {
		return errGameOver
	}
	return nil
}

func (g *gameRecord) join(tx *store.Tx) error {
	seat, _, err := tx.Seat(g.game.ID, g.request.User)
	if err != nil {
		return err
	}
	return g.saveSeat(tx, seat)
}

func (g *gameRecord) saveSeat(tx *store.Tx, seat store.Seat) error {
	seat.ActiveAt = g.request.Sent
	return tx.SaveSeat(g.game.ID, g.request.User, seat)
}

func (g *gameRecord) play(tx *store.Tx, action rules.Action, referee rules.Referee) (rules.Turn, error) {
	seat, _, err := tx.Seat(g.game.ID, g.request.User)
	if err != nil {
		return rules.Turn{}, err
	}
	stored := g.moves
	turn := g.take(action, referee, &seat)
	if err := g.saveSeat(tx, seat); err != nil || g.moves == stored {
		return turn, err
	}
	if err := tx.AddMoves(g.game.ID, stored, toStore(turn.Moves())); err != nil {
		return turn, err
	}
	if g.Terms().Over {
		return turn, g.end(tx, store.Played, g.Now())
	}
	return turn, tx.Wake(store.GameTask, g.game.ID, latest(g.Now(), g.game.ScoredAt.Add(ScoreEvery)))
}

// take plays an action unless the player has to wait, and counts refusals in their seat.
func (g *gameRecord) take(action rules.Action, referee rules.Referee, seat *store.Seat) (turn rules.Turn) {
	if action.At.Before(g.game.StartsAt) {
		return rules.Turn{Verdicts: []rules.Verdict{rules.Rule(rules.TooSoon, reason.Reason{Code: "game.before_start"})}}
	}
	terms := g.Terms()
	mustWait := func() bool { return action.At.Before(seat.WaitUntil) }
	judge := func(m rules.Move) rules.Verdict {
		verdict := referee.Judge(m)
		if seat.Refusals++; !verdict.Refused() || terms.MaxRefusals == 0 {
			seat.Refusals = 0
		} else if seat.Refusals >= terms.MaxRefusals {
			seat.Refusals, seat.WaitUntil, verdict.Halts = 0, action.At.Add(terms.RefusalWait), true
		}
		return verdict
	}
	if !mustWait() {
		turn = rules.Take(action, judge, g.apply)
	}
	if mustWait() {
		wait := reason.Reason{Code: "game.wait", Count: terms.MaxRefusals, Wait: seat.WaitUntil.Sub(action.At)}
		turn.Verdicts = append(turn.Verdicts, rules.Rule(rules.Paused, wait))
	}
	return turn
}

func (g *gameRecord) describe(_ store.Reader, p *Position) error {
	p.Game = GameStatus{g.clock(), g.Now(), g.tooLate}
	return nil
}

// withGame is [Service.with] for work on a channel's game that is no player's.
func (s *Service) withGame(ctx context.Context, group chat.ID, id string, use func(*gameRecord) error) error {
	return s.with(ctx, chat.Request{Group: group}, Ref{Mode: Channel, ID: id}, func(r *round) error { return use(r.record.(*gameRecord)) })
}

// Clock returns a game's times.
func (s *Service) Clock(ctx context.Context, group chat.ID, id string) (c Clock, err error) {
	err = s.withGame(ctx, group, id, func(g *gameRecord) error {
		c = g.clock()
		return nil
	})
	return c, err
}
