package theme

import (
	"slices"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
)

// hasStrayTrace reports whether a word can be traced anywhere but where it is laid, if it is, or the work ran out.
func (l *layer) hasStrayTrace(word string) bool {
	return l.traces([]rune(word), l.everywhere) > min(len(l.paths[word]), 1) || l.work <= 0
}

// traces counts the ways to trace some letters from one of some places. It stops at two, where the solvers would count them all.
func (l *layer) traces(letters []rune, from []int) (count int) {
	if len(letters) == 0 {
		return 1
	}
	if letters[0] > unicode.MaxASCII && l.lex.HasPairs() { // AE spells Ä too
		if pair := []rune(grid.InPairs(string(letters[0]))); len(pair) == 2 {
			count = l.traces(append(pair, letters[1:]...), from)
		}
	}
	l.work -= len(from)
	for _, place := range from {
		if l.letters[place] == letters[0] && count < 2 && l.work > 0 {
			l.letters[place] = 0
			count += l.traces(letters[1:], l.neighbours[place])
			l.letters[place] = letters[0]
		}
	}
	return count
}

// readsRefusedAcrossHoles reports whether a row or a column spells a refused word, in either direction,
// to an eye that skips the holes. No path crosses a hole, so the solver does not see such a word.
func (l *layer) readsRefusedAcrossHoles() bool {
	rows, cols := make([][]rune, len(l.letters)/l.cols), make([][]rune, l.cols)
	for place, letter := range l.letters {
		if row, col := place/l.cols, place%l.cols; letter != 0 {
			rows[row], cols[col] = append(rows[row], letter), append(cols[col], letter)
		}
	}
	return slices.ContainsFunc(slices.Concat(rows, cols), func(line []rune) bool {
		return l.holdsRefused(line) || l.holdsRefused([]rune(puzzle.Backwards(string(line))))
	})
}

func (l *layer) holdsRefused(line []rune) bool {
	for start := range line {
		for end := start + minLetters; end <= len(line); end++ {
			if l.refused.Contains(string(line[start:end])) {
				return true
			}
		}
	}
	return false
}
