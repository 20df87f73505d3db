package round

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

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
	// Live is set by the spoiler guard to the puzzles that a meaning must not spoil.
	Live []rules.Subject
	// Moved is set once the player has a move stored.
	Moved bool
	// Turn is what came of the request, if it was a move.
	Turn rules.Turn

	// Personal is set in a group of one.
	Personal bool
	// Only the field of the round's mode is set.
	Day    DayStatus
	Game   GameStatus
	Casual CasualStatus
}

// Ended reports whether the round is a channel's game that was shown and has ended.
func (p Position) Ended() bool {
	return p.Mode == Channel && p.Game.Revealed && p.Game.Ending != store.Running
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
	return p, r.record.describe(r.request.Scope.Read(ctx), &p)
}
