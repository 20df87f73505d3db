package grid

import "context"

const (
	// requestWork is the budget of one request. A unit takes some ten nanoseconds.
	requestWork = 12_000_000
	// workPerLook is how much is done between two looks at the context.
	workPerLook = 1 << 14
)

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
