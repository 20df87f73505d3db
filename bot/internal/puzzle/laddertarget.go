package puzzle

// ladderTarget is what a pair of ends should be like.
type ladderTarget struct {
	minPar, maxPar int
	// detour asks for a par above the number of letters that differ, so that
	// some step has to lead away from the goal.
	detour bool
	// polished asks for ends that look unalike and more than one par ladder, so
	// that par does not hang on thinking of one word.
	polished bool
	// noShortcut asks that well-known words cannot beat par, so that beating it is a feat.
	noShortcut bool
}

const (
	polishedRoutes    = 2
	polishedDifferent = 3
)

func (t ladderTarget) fits(from, to string, at arrival) bool {
	if at.steps < t.minPar || at.steps > t.maxPar {
		return false
	}
	different := DifferentLetters(from, to)
	if t.detour && at.steps <= different {
		return false
	}
	return !t.polished || at.routes >= polishedRoutes && different >= polishedDifferent
}

// DifferentLetters compares two words of one length, place by place.
func DifferentLetters(a, b string) int {
	other, count := []rune(b), 0
	for i, letter := range []rune(a) {
		if letter != other[i] {
			count++
		}
	}
	return count
}
