package rules

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Position is a puzzle with the moves of any number of players. It is not safe for
// concurrent use, but what its methods return stays as it is after later moves.
//
// Only Overview and Players may cost more as moves and players are added.
type Position interface {
	// Apply makes a move that was accepted, and never judges it again. So a new
	// dictionary rewrites no history.
	Apply(m Move)
	// Referee does all the slow work that judging an action needs, such as
	// loading an index or tracing words. Its only error is that of ctx.
	Referee(ctx context.Context, lex *lexicon.Lexicon, a Action) (Referee, error)

	// State is what one player sees, and Overview what all have done.
	State(lex *lexicon.Lexicon, p Player) State
	Overview() State
	// Players lists those who have moved, in the order in which they began.
	Players() []Player
	Outcome(p Player) Outcome
	// Verbs lists the moves that are worth offering a player now.
	Verbs(p Player) []Verb

	Terms() Terms
	Subject() Subject
}

// Adviser is a position that has hints.
type Adviser interface {
	// Advice returns the player's last hint while it is still of use. Otherwise it has no code.
	Advice(p Player) reason.Reason
}

// State is a game's own record of a position. Only that game's look reads it.
type State interface {
	// Subject says what the state would give away if all of it were shown.
	Subject() Subject
}

// Subject is what a puzzle is about, for the spoiler guard.
type Subject struct {
	Title string     // of a puzzle that has one
	Ends  []string   // of a ladder
	Tiles [][]string // of a board
	// Flex is set if a ladder's steps may add or drop a letter, and MinLetters is the length of a board's shortest words.
	Flex       bool
	MinLetters int
	// Solutions holds lists of words. Played in order, each solves the puzzle.
	Solutions [][]string
	// Edition is that of the built-in words that the puzzle was made with.
	Edition int
	// FewWords is set if a board has so few words that a small piece of it gives away too many.
	FewWords bool
	// Pairs is set if two of the tiles may spell one letter.
	Pairs bool
	// Joined is set if a word of the solutions may be typed with punctuation inside it, as O'Brien is.
	Joined bool
}

// Outcome is what a player has earned so far.
type Outcome struct {
	// Played is set once a word of theirs has counted.
	Played      bool
	Finished    bool // they can make no further move
	KeepsStreak bool
	// Points is out of [FullPoints] in a private game. In a channel's, what it
	// counts is up to the game.
	Points int
	// AgainstPar is set for a solved puzzle that has a par. OverPar is then how
	// many steps more it took, and below zero earns a star.
	AgainstPar bool
	OverPar    int
	// Hints counts those that had a cost.
	Hints int
	// Finds holds the words of a private game's result that the player found unaided.
	Finds []string
}

// FullPoints is the most that a private game gives.
const FullPoints = 10

// Contest is a position that can be won.
type Contest interface {
	// Places ranks the players as they stand, with those who tie together. The first win
	// if the game ends now. It leaves out anybody who has achieved nothing.
	Places() [][]Player
}

// Terms are the limits under which a position is played. The zero value has none.
type Terms struct {
	// Open is set if guesses are made in the open, and so may be typed in a thread.
	Open bool
	// Countdown is the wait before the puzzle is shown, and Length the time after it.
	Countdown, Length time.Duration
	// CutOff, if set, is a time by which the moves so far have the game end.
	CutOff time.Time
	// Team is set if the players win or lose together.
	Team bool
	// Over is set once the moves have ended the game.
	Over bool
	// MaxWords, if set, is the most words in a guess.
	MaxWords int
	// MaxRefusals, if set, is how many refusals running bring a wait of RefusalWait.
	MaxRefusals int
	RefusalWait time.Duration
}

// Countdown is long enough for a channel to notice a game before it begins.
const Countdown = 10 * time.Second

// Deadline returns when a game that began at start ends.
func (t Terms) Deadline(start time.Time) time.Time {
	if end := start.Add(t.Length); t.CutOff.IsZero() || end.Before(t.CutOff) {
		return end
	}
	return t.CutOff
}
