// Package puzzle makes ladders and hunts, and holds the judges that decide
// whether a word is a legal move in one. Dailies and channel games share both.
//
// Puzzles are stored as JSON, so their field tags are a storage format.
package puzzle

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
