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
	// Verdicts tells what became of the request's moves.
	Verdicts []Verdict
	// Advice is a hint that is still of use.
	Advice Text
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
	VerdictBonus    VerdictKind = "bonus" // accepted, but not asked for
	VerdictRepeated VerdictKind = "repeated"
	VerdictRefused  VerdictKind = "refused"
	VerdictWait     VerdictKind = "wait"
	VerdictRemark   VerdictKind = "remark" // a hint or a step back
)
