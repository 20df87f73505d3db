// Package puzzle makes ladders and hunts, and holds the judges that decide
// whether a word is a legal move in one. Dailies and channel games share both.
//
// Puzzles are stored as JSON, so their field tags are a storage format.
package puzzle

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"time"
)

// Refusal is why a word is not a legal move. The zero value accepts it.
type Refusal int

// The refusals.
const (
	Legal Refusal = iota
	NotAWord
	WrongLength
	Unchanged
	TooManyChanges
	TooShort
	NotOnBoard
	Untraced // no word, and too long to look for on the board
)

// Difficulty is how hard a puzzle should be. The zero value is Medium.
type Difficulty int

// The difficulties.
const (
	Medium Difficulty = iota
	Easy
	Hard
)

// Why a puzzle could not be made.
var (
	ErrSmallDictionary = errors.New("the dictionary has too few everyday words to make this puzzle")
	ErrNoLadder        = errors.New("no ladder joins those words")
	ErrNoWords         = errors.New("the board holds no word that is long enough")
	ErrOffensiveBoard  = errors.New("an offensive word can be traced on the board")
)

// dayNumber counts days from 1970. It reads only the calendar date.
func dayNumber(date time.Time) int {
	year, month, day := date.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Seeded returns a random source that depends on its arguments alone, and that
// cannot be foretold from past puzzles without the seed.
func Seeded(seed, purpose string, number int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%s %d %s", purpose, number, seed))))
}

// shuffled yields items in random order, shuffling in place only as far as it is read.
func shuffled[T any](random *rand.Rand, items []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := range items {
			j := i + random.IntN(len(items)-i)
			items[i], items[j] = items[j], items[i]
			if !yield(items[i]) {
				return
			}
		}
	}
}
