// Package games is the one list of the games. Each has a package of its own beside this file.
//
// In a game's package, the files named look*.go choose its words and blocks. All the others are
// its rules, which do no I/O, read no clock and hold no sentence. The packages ladders and boards
// hold what several games share, and option reads their options.
package games

import (
	"github.com/wordbot/wordbot/bot/internal/games/hunt"
	"github.com/wordbot/wordbot/bot/internal/games/privatehunt"
	"github.com/wordbot/wordbot/bot/internal/games/privateladder"
	"github.com/wordbot/wordbot/bot/internal/games/race"
	"github.com/wordbot/wordbot/bot/internal/games/relay"
	"github.com/wordbot/wordbot/bot/internal/games/theme"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// All returns the games, in the order in which they are offered.
func All() []view.Game {
	return []view.Game{
		privateladder.Game(),
		privatehunt.Game(),
		theme.Game(),
		race.Game(),
		relay.Game(),
		hunt.Game(),
	}
}

// Rules is [All] without their looks.
func Rules() (all round.Games) {
	for _, g := range All() {
		all = append(all, round.Variant{Set: g.Rules, Modes: g.Modes})
	}
	return all
}

// Night lists the rounds of a game night, each as a player would ask for it.
func Night() []string { return []string{"race", "hunt", "relay 5m", "hunt secret"} }
