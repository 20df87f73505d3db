package chat

import "time"

// Play is a position as data, for an adapter that draws its own board. It holds
// nothing that its player has not earned, and the reply is complete without it.
type Play struct {
	// Round is the Text of a [Watching] request for this position.
	Round string
	// Guess is the command that a word is added to. It is empty unless the player can
	// guess now, and only then is Hunt or Ladder set.
	Guess  string
	Hunt   *HuntPlay
	Ladder *LadderPlay
	// Verdicts tells what became of the request's moves.
	Verdicts []Verdict
	// Advice is a hint that is still of use, and Progress says how the player stands.
	Advice, Progress Text
	// StartsIn and EndsIn are the clock of a channel's game. Each is 0 once it has passed.
	StartsIn, EndsIn time.Duration
	// Standings is a channel game's scoreboard or result. Only a [Watching] request gets it.
	Standings []Block
}

// Verdict is what became of one move.
type Verdict struct {
	Kind VerdictKind
	Text Text
}

// VerdictKind tells apart the verdicts that should look different.
type VerdictKind string

// The kinds of verdict.
const (
	VerdictAccepted VerdictKind = "accepted"
	VerdictBonus    VerdictKind = "bonus" // accepted, but no everyday word
	VerdictRepeated VerdictKind = "repeated"
	VerdictRefused  VerdictKind = "refused"
	VerdictWait     VerdictKind = "wait"
	VerdictRemark   VerdictKind = "remark" // a hint or a step back
)

// Key is a tile, or a key of a keyboard. A hole in a board is the zero Key.
type Key struct {
	// Shown is its face, and Typed is what it adds to a guess.
	Shown, Typed string
}

// HuntPlay is a board with what has been found on it.
type HuntPlay struct {
	Tiles [][]Key
	Spent []Cell
	// Hinted is the tile that the advice points to, or nil.
	Hinted *Cell
	// Found and Bonus hold the player's words in the order found, and Taken those that others were first to.
	Found, Bonus, Taken []string
	// Left counts the everyday words still to find, of Total.
	Left  []WordsLeft
	Total int
	// Rank is the player's title, if the game has ranks.
	Rank, Points string
}

// WordsLeft counts the words of one length.
type WordsLeft struct {
	Letters, Count int
	Label          string // such as "5 letters"
}

// LadderPlay is a ladder in the making.
type LadderPlay struct {
	Ladder
	// Back holds, for each rung, the command that goes back to it, or "".
	Back []string
	// MaxLetters is the most letters that the next word can be typed with.
	MaxLetters int
	Keyboard   [][]Key
}
