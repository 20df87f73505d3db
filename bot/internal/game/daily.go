package game

import "github.com/wordbot/wordbot/bot/chat"

// Daily is one of a date's puzzles, which each player solves alone.
type Daily interface {
	// Name is one lower-case word. It is stored with each attempt.
	Name() string
	// Show presents the puzzle, and spoils nothing.
	Show() []chat.Block
	// Resume returns a player's position after their moves.
	Resume(moves []Move) Attempt
	// Recap tells how a closed puzzle went, given each player's moves. It shows
	// no word that has since left the dictionary.
	Recap(attempts [][]Move) []chat.Block
}

// Attempt is one player's position in a daily.
type Attempt interface {
	Position
	// Describe shows the whole position, with the answer once it is finished.
	Describe() []chat.Block
	// Verbs lists the moves that are worth offering now.
	Verbs() []Verb
	Outcome() Outcome
	// Summary is a short result with none of the puzzle's letters in it.
	Summary() chat.Text
}

// Outcome is what an attempt has earned so far.
type Outcome struct {
	Finished    bool // no further move is possible
	KeepsStreak bool
	Points      int
	// AgainstPar is set for a solved puzzle that has a par. OverPar is then how
	// many steps more it took, and below zero earns a star.
	AgainstPar bool
	OverPar    int
}
