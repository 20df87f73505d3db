package grid

import (
	"context"
	"math"

	"github.com/wordbot/wordbot/solver/internal/command"
)

const (
	// requestWork is the budget of one request. A unit takes some ten nanoseconds.
	requestWork = 12_000_000
	// workPerLook is how much is done between two looks at the context.
	workPerLook = 1 << 14
)

// workFor returns the budget for a board and some words to trace. It grows with
// whatever is larger than a command can hold.
func workFor(b Board, words int) int {
	requests := max(1, (len(b.tiles)+commandTiles-1)/commandTiles, (words+command.MaxWords-1)/command.MaxWords)
	return requestWork * min(requests, math.MaxInt/4/requestWork)
}

// budget counts work and not time, so that an answer never depends on how busy
// the machine is.
type budget struct {
	ctx     context.Context
	inHand  int
	reserve int
}

func newBudget(ctx context.Context, work int) budget { return budget{ctx: ctx, reserve: work} }

// spend reports whether the search may go on after some work.
func (b *budget) spend(work int) bool {
	b.inHand -= work
	return b.inHand >= 0 || b.refill()
}

func (b *budget) refill() bool {
	if b.left() < 0 || b.ctx.Err() != nil {
		b.inHand, b.reserve = -1, 0
		return false
	}
	left := b.left()
	b.inHand = min(left, workPerLook)
	b.reserve = left - b.inHand
	return true
}

func (b *budget) left() int { return b.inHand + b.reserve }

// isSpent reports whether spend has said no.
func (b *budget) isSpent() bool { return b.inHand < 0 }
