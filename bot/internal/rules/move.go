package rules

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
)

// Player is a user's id. The rules only compare it.
type Player string

// Verb is a kind of move, named as the player's command is. The values are stored.
type Verb string

// The verbs.
const (
	Guess  Verb = "guess"
	Hint   Verb = "hint"
	Undo   Verb = "undo"
	GiveUp Verb = "giveup"
	// FreeHint is how a hint that cost nothing is stored.
	FreeHint Verb = "freehint"
	// HintElsewhere is a hint that the player took on the same puzzle in another group. It costs the same.
	HintElsewhere Verb = "hintelsewhere"
)

// Move is one thing that a player did.
type Move struct {
	Player Player
	Verb   Verb
	// Word is the word guessed, the one that a hint was about, or the one that an undo went
	// back to. An undo without one takes back a single step.
	Word string
	At   time.Time
}

// Action is what one command asks for: a move, or a guess of several words.
type Action struct {
	Player Player
	Verb   Verb
	Words  []string // folded
	// Unread holds what is wrong with each piece of a guess that was no word.
	Unread []reason.Reason
	// All is set for an undo of every step.
	All bool
	At  time.Time
}

// Moves returns the action's moves, in order.
func (a Action) Moves() []Move {
	if a.Verb != Guess {
		return []Move{{Player: a.Player, Verb: a.Verb, At: a.At}}
	}
	moves := make([]Move, len(a.Words))
	for i, word := range a.Words {
		moves[i] = Move{a.Player, Guess, word, a.At}
	}
	return moves
}

// Roster holds what a game keeps about each player, in the order in which they
// began. The zero value is empty.
type Roster[T any] struct {
	// Fresh is the record of a player who has not moved.
	Fresh   T
	order   []Player
	records map[Player]*T
}

// Get returns a copy of a player's record.
func (r *Roster[T]) Get(p Player) T { return *cmp.Or(r.records[p], &r.Fresh) }

// Enter returns the record of a player who now moves, to be changed.
func (r *Roster[T]) Enter(p Player) *T {
	if r.records[p] == nil {
		if r.records == nil {
			r.records = map[Player]*T{}
		}
		r.order, r.records[p] = append(r.order, p), new(r.Fresh)
	}
	return r.records[p]
}

// Players lists the players. The caller must not change the list.
func (r *Roster[T]) Players() []Player { return slices.Clip(r.order) }

// All yields each player with their record.
func (r *Roster[T]) All() iter.Seq2[Player, *T] {
	return func(yield func(Player, *T) bool) {
		for _, p := range r.order {
			if !yield(p, r.records[p]) {
				return
			}
		}
	}
}
