// Package round finds the round that a move is meant for, and replays, judges and
// stores it. A round is a puzzle, its rules, a dictionary and a mode. The package
// names no game and chooses no words.
package round

import (
	"encoding/json"
	"fmt"

	"github.com/wordbot/wordbot/bot/internal/rules"
)

// Mode is a way of playing a game. Modes combine with |.
type Mode uint8

// The modes.
const (
	Daily     Mode = 1 << iota // a date's puzzle, which each player solves alone
	Channel                    // a game that a channel plays together, against the clock
	Earlier                    // a daily that has closed, played unranked
	Solo                       // a puzzle that one player asked for
	Challenge                  // a solo that the whole group may play for a day
	Weekly                     // a week's puzzle, which each player solves alone, for no points. Once closed it is played unranked

	// Private is the modes of a daily game. In each, a player has a position of their own and no clock.
	Private = Daily | Earlier | Solo | Challenge
)

// Variant is a set of rules, with the modes that it is played in.
type Variant struct {
	rules.Set
	Modes Mode
}

// Games is the list of games. Two may share a name if they share no mode.
type Games []Variant

// In returns the games of a mode.
func (all Games) In(mode Mode) (games []rules.Set) {
	for _, g := range all {
		if g.Modes&mode != 0 {
			games = append(games, g.Set)
		}
	}
	return games
}

// Names returns the names of a mode's games.
func (all Games) Names(mode Mode) (names []string) {
	for _, g := range all.In(mode) {
		names = append(names, g.Name)
	}
	return names
}

// Named returns a mode's game of that name, or nil.
func (all Games) Named(mode Mode, name string) *rules.Set {
	for _, g := range all.In(mode) {
		if g.Name == name {
			return &g
		}
	}
	return nil
}

// Start returns the position of a round's puzzle before any move.
func (all Games) Start(ref Ref, puzzle json.RawMessage) (rules.Position, error) {
	game := all.Named(ref.Mode, ref.Name)
	if game == nil {
		return nil, fmt.Errorf("round %s is a %q, which this release does not have", ref.ID, ref.Name)
	}
	position, err := game.Start(puzzle)
	if err != nil {
		return nil, fmt.Errorf("read the puzzle of round %s: %w", ref.ID, err)
	}
	return position, nil
}
