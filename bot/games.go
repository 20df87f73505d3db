package bot

import (
	"github.com/wordbot/wordbot/bot/internal/games/hunt"
	"github.com/wordbot/wordbot/bot/internal/games/privatehunt"
	"github.com/wordbot/wordbot/bot/internal/games/privateladder"
	"github.com/wordbot/wordbot/bot/internal/games/race"
	"github.com/wordbot/wordbot/bot/internal/games/relay"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// games is the one list of the games.
func games() []view.Game {
	return []view.Game{
		privateladder.Game(),
		privatehunt.Game(),
		race.Game(),
		relay.Game(),
		hunt.Game(),
	}
}

// gameRules is [games] without their looks.
func gameRules() (all round.Games) {
	for _, g := range games() {
		all = append(all, round.Variant{Set: g.Rules, Modes: g.Modes})
	}
	return all
}

// nightGames lists the rounds of a game night, each as a player would ask for it.
func nightGames() []string { return []string{"race", "hunt", "relay 5m", "hunt secret"} }
