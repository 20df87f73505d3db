package chat

import "time"

// Play is a position as data, for an adapter that draws its own board. It holds
// nothing that its player has not earned, and the reply is complete without it.
type Play struct {
	// Round is the Text of a [Watching] request for this position.
	Round string
	// Guess is the command that a word is added to. It is empty unless the player can
	// guess now, and only then is Input set.
	Guess string
	Input
	// Controls are the moves other than a guess. A round always has the same ones, in the same order.
	Controls []Control
	// Final is the input as the player's last move left it, once they have finished.
	Final Input
	// Verdicts tells what became of the request's moves.
	Verdicts []Verdict
	// TooLate is set if the game was over before the request, so that no move of it counted.
	TooLate bool
	// Notice says that the round has closed, and offers what to play next. Only a [Watching] request gets it.
	Notice []Block
	// Advice is a hint that is still of use.
	Advice Text
	// StartsIn and EndsIn are the clock of a channel's game. Each is 0 once it has passed.
	StartsIn, EndsIn time.Duration
	// Standings is a channel game's scoreboard or result. Only the web page gets it, and not in the answer to a move.
	Standings []Block
	// Review is the board of a finished round, with the words that its player may see. Only the web page gets it.
	Review *Board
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
	VerdictBonus    VerdictKind = "bonus" // accepted, but not asked for
	VerdictRepeated VerdictKind = "repeated"
	VerdictRefused  VerdictKind = "refused"
	VerdictWait     VerdictKind = "wait"
	VerdictRemark   VerdictKind = "remark" // a hint or a step back
)

// Control is a button that keeps its place beside an input.
type Control struct {
	// Label never changes, and Note says what a press would cost or do just now.
	Label, Note string
	// Action is zero while the control does not apply.
	Action Action
	// ForVerdict is set if it is about the request's verdicts, and so stands until the next ones.
	ForVerdict bool
}
