// Package rules says what a game is: a puzzle, the moves so far, and a referee
// for the next. Each game has a package under games, whose rules do no I/O, read
// no clock and hold no sentence.
package rules

import (
	"context"
	"encoding/json"
	"math/rand/v2"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Set is the rules of one game.
type Set struct {
	// Name is one lower-case word. It is stored with each round.
	Name string
	// Start returns a puzzle's position before any move. It reads the puzzles
	// that every earlier release stored.
	Start func(puzzle json.RawMessage) (Position, error)
	// Make returns a puzzle for the options that a player typed, or their mistake. A game that is only a daily has none.
	Make func(ctx context.Context, lex *lexicon.Lexicon, order Order) (Setup, error)
	// Examples lists options that Make takes. The last is a puzzle of one's own.
	Examples []string
	// Daily returns a date's puzzle, or the error that the dictionary is too small. Only a daily game
	// has it, and a weekly one, which is asked for Mondays.
	Daily DailyMaker
	// Authored is set if a puzzle of one's own is made from its answer. Its author is then unranked, and a form asks for it.
	Authored bool
}

// Order asks for a puzzle.
type Order struct {
	// Command is what follows /play up to the options, such as "race" or "solo hunt". Mistakes name it.
	Command string
	Options string // as the player typed them
	Random  *rand.Rand
}

// Setup is a new puzzle, with the options that it was made for.
type Setup struct {
	Puzzle json.RawMessage
	// Options is stored, and asks the game for another puzzle of the same kind.
	Options string
	// Own is set if the player brought the puzzle.
	Own bool
}
