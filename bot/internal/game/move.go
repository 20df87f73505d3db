// Package game defines what a game is to the rest of the bot: a puzzle plus the
// moves so far. The rules are in the packages below it, which do no I/O and read
// no clock.
package game

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Verb is a kind of move, named as the player's command is.
type Verb string

// The verbs.
const (
	Guess  Verb = "guess"
	Hint   Verb = "hint"
	Undo   Verb = "undo"
	GiveUp Verb = "giveup"
)

// Command returns the command line that makes such a move in the game or daily
// that tag names.
func (v Verb) Command(tag string) string {
	if v == Guess {
		return "/guess " + tag
	}
	return "/wordbot " + string(v) + " " + tag
}

// Buttons returns a button for each verb, acting on what tag names.
func Buttons(tag string, verbs ...Verb) chat.Buttons {
	labels := map[Verb]string{Guess: "Guess", Hint: "Hint", Undo: "Undo", GiveUp: "Give up"}
	buttons := make(chat.Buttons, len(verbs))
	for i, verb := range verbs {
		buttons[i] = chat.Button{Label: labels[verb], Command: verb.Command(tag), Primary: verb == Guess, Form: verb == Guess}
	}
	return buttons
}

// Move is one thing that a player did. Its field tags are a storage format.
type Move struct {
	Player chat.ID `json:"-"`
	Verb   Verb    `json:"verb"`
	// Word is the word guessed, or the one that a hint was about.
	Word string    `json:"word,omitempty"`
	At   time.Time `json:"at"`
}

// Verdict is a judge's answer to a move.
type Verdict struct {
	// Record is the move to store. It is nil if the position has not changed.
	Record *Move
	// Says is for the player: a few words for an accepted guess, and otherwise a
	// sentence.
	Says chat.Text
	// Refused is set if the move was illegal.
	Refused bool
	// Aside is set if Says is worth showing only when the guess had no other word.
	Aside bool
	// Halts is set if the words that follow in the same guess cannot be played.
	Halts bool
	// Reaction marks the move if it was typed in a thread. With none, the
	// message was ordinary chat.
	Reaction chat.Reaction
}

// Accept returns the verdict for a move that counts.
func Accept(m Move, says chat.Text) Verdict {
	return Verdict{Record: &m, Says: says, Reaction: chat.Accepted}
}

// Refuse returns the verdict for an illegal move.
func Refuse(reaction chat.Reaction, why chat.Text) Verdict {
	return Verdict{Says: why, Refused: true, Reaction: reaction}
}

// Position is a puzzle with the moves so far. It is not safe for concurrent use.
type Position interface {
	// Play judges a move, and moves on if the verdict has a record.
	Play(m Move) Verdict
	// Subject says what the puzzle is about, for the spoiler guard.
	Subject() Subject
}
