package rules

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/reason"
)

// Referee judges the moves of one action. Both of its functions are look-ups that
// change nothing, and see the position as it stands when they are called.
type Referee struct {
	// Fitting counts the action's words that look meant for this puzzle, be they
	// in the dictionary or not.
	Fitting func() int
	Judge   func(Move) Verdict
}

// Refusing returns the referee of an action that a game does not have.
func Refusing(why reason.Reason) Referee {
	return Referee{Fitting: func() int { return 0 }, Judge: func(Move) Verdict { return Rule(Illegal, why) }}
}

// Ruling is the kind of a verdict.
type Ruling int

// The rulings. Those from Illegal on are refusals.
const (
	Accepted  Ruling = iota + 1
	Remark           // nothing changes, as when a hint is given again
	Unchanged        // a remark that matters only if the guess had no other word
	Paused           // the player has to wait before any further guess
	Illegal
	Repeated // somebody has played it already
	TooSoon
)

// Verdict is a referee's answer to a move.
type Verdict struct {
	Ruling Ruling
	// Reason has no code if there is nothing to say.
	Reason reason.Reason
	// Record is the move to store, if it was accepted.
	Record Move
	// Then, if set, is a move that follows from the one accepted, such as the last step to a goal.
	Then *Move
	// Bonus is set for an accepted word that the puzzle did not ask for.
	Bonus bool
	// Halts is set if the words that follow in the same guess cannot be played.
	Halts bool
}

// Refused reports whether the move was against the rules.
func (v Verdict) Refused() bool { return v.Ruling >= Illegal }

// Accept returns the verdict for a move that counts.
func Accept(m Move, why reason.Reason) Verdict {
	return Verdict{Ruling: Accepted, Reason: why, Record: m}
}

// Rule returns a verdict that stores nothing.
func Rule(ruling Ruling, why reason.Reason) Verdict { return Verdict{Ruling: ruling, Reason: why} }

// Turn is what came of an action.
type Turn struct {
	Verdicts []Verdict
	// Unplayed counts the words that were not reached.
	Unplayed int
}

// Take judges an action's moves in order, and passes those accepted to apply. It
// stops at a verdict that halts.
func Take(a Action, judge func(Move) Verdict, apply func(Move)) (turn Turn) {
	pending := a.Moves()
	for halted := false; !halted && len(pending) > 0; {
		verdict := judge(pending[0])
		for _, m := range verdict.moves() {
			apply(m)
		}
		turn.Verdicts, pending, halted = append(turn.Verdicts, verdict), pending[1:], verdict.Halts
		if verdict.Then != nil {
			// The player may have typed that move too.
			pending = slices.DeleteFunc(pending, func(m Move) bool { return m.Word == verdict.Then.Word })
		}
	}
	for _, why := range a.Unread {
		turn.Verdicts = append(turn.Verdicts, Rule(Illegal, why))
	}
	turn.Unplayed = len(pending)
	return turn
}

func (v Verdict) moves() []Move {
	switch {
	case v.Ruling != Accepted:
		return nil
	case v.Then != nil:
		return []Move{v.Record, *v.Then}
	}
	return []Move{v.Record}
}

// Moves returns the moves to store.
func (t Turn) Moves() (moves []Move) {
	for _, v := range t.Verdicts {
		moves = append(moves, v.moves()...)
	}
	return moves
}
