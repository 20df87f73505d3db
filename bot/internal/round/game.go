package round

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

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
	seat    store.Seat
	tooLate bool
	// barred is set if the player had their moves in it erased.
	barred bool
}

func (g *gameRecord) read(db store.Reader) (store.Activity, error) {
	return db.GameActivity(g.request.User, g.ref.ID)
}

func (g *gameRecord) isIn(a store.Activity) bool { return a.Game != nil && a.Game.ID == g.ref.ID }

func (g *gameRecord) load(db store.Reader, a store.Activity) error {
	if a.Game == nil {
		return reason.Mistake(reason.Reason{Code: "game.gone"})
	}
	g.game, g.seat, g.barred = *a.Game, *cmp.Or(a.Seat, &store.Seat{}), a.Barred
	g.ref, g.edition.Language = GameRef(g.game), g.game.Language
	if g.Position != nil && g.revision != g.game.Revision {
		return errStale
	}
	g.revision = g.game.Revision
	if err := g.start(g.Games, g.ref, g.game.Puzzle); err != nil {
		return err
	}
	if a.GameMoves == g.moves {
		return g.catchUp([]store.Move{a.LastMove}[:min(g.moves, 1)])
	}
	moves, err := db.MovesFrom(g.game.ID, g.resumeAt())
	if err != nil {
		return err
	}
	return g.catchUp(moves)
}

func (g *gameRecord) running() bool { return g.game.ID != "" && g.game.Ending == store.Running }

func (g *gameRecord) admit(sent time.Time) error {
	g.tooLate = g.clock().OverAt(sent)
	if g.tooLate {
		return errGameOver
	}
	return nil
}

func (g *gameRecord) join(tx *store.Tx) error {
	g.seat.ActiveAt = g.request.Sent
	return tx.SaveSeat(g.game.ID, g.request.User, g.seat)
}

func (g *gameRecord) play(tx *store.Tx, action rules.Action, referee rules.Referee) (rules.Turn, error) {
	stored := g.moves
	turn := g.take(action, referee, &g.seat)
	if err := g.join(tx); err != nil || g.moves == stored {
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
	if g.barred {
		return rules.Turn{Verdicts: []rules.Verdict{rules.Rule(rules.Illegal, reason.Reason{Code: "game.erased"})}}
	}
	terms := g.Terms()
	mustWait := func() bool { return action.At.Before(seat.WaitUntil) }
	judge := func(m rules.Move) rules.Verdict {
		verdict := referee.Judge(m)
		seat.Refusals++
		if !verdict.Refused() || terms.MaxRefusals == 0 {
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

// withGame is [Sender.with] for work on a channel's game that is no player's.
func (s *Service) withGame(ctx context.Context, sc *scope.Scope, id string, use func(*gameRecord) error) error {
	return s.For(scope.Request{Scope: sc}).with(ctx, Ref{Mode: Channel, ID: id}, func(r *round) error { return use(r.record.(*gameRecord)) })
}
