package bot

import (
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules/hunt"
	"github.com/wordbot/wordbot/bot/internal/rules/privatehunt"
	"github.com/wordbot/wordbot/bot/internal/rules/privateladder"
	"github.com/wordbot/wordbot/bot/internal/rules/race"
	"github.com/wordbot/wordbot/bot/internal/rules/relay"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// games is the one list of the games, with the modes that each is played in.
func games() []view.Game {
	return []view.Game{
		{Rules: privateladder.Game{}, Look: view.PrivateLadder(), Modes: round.Private},
		{Rules: privatehunt.Game{}, Look: view.PrivateHunt(), Modes: round.Private},
		{Rules: race.Game{}, Look: view.Race(), Modes: round.Channel},
		{Rules: relay.Game{}, Look: view.Relay(), Modes: round.Channel},
		{Rules: hunt.Game{}, Look: view.Hunt(), Modes: round.Channel},
	}
}

// gameRules is [games] without their looks.
func gameRules() (all round.Games) {
	for _, g := range games() {
		all = append(all, round.Game{Game: g.Rules, Modes: g.Modes})
	}
	return all
}

// nightGames lists the rounds of a game night, each as a player would ask for it.
func nightGames() []string { return []string{"race", "hunt", "relay 5m", "hunt secret"} }
