package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// gameText words one of the entries that each channel game has, such as its title.
func (v *View) gameText(c round.Clock, entry string) string {
	key := c.Kind
	if pick := v.look(c.Ref()).key; pick != nil {
		key = pick(c.Terms)
	}
	return v.String(key + entry)
}

func (v *View) gamePosition(p round.Position) chat.Reply {
	g := p.Game
	if solvedTogether := g.Terms.Over && p.Outcome.Finished; g.TooLate && !solvedTogether {
		return v.replacing(append([]chat.Block{v.Text("game.over", v.game("game", g.Kind))}, v.rematch(g.Game)...)...)
	}
	blocks := append([]chat.Block{chat.Heading(v.GameTitle(g.Clock))}, v.remarks(p)...)
	position := v.look(p.Ref).position(v.sceneOf(p), p.State)
	switch {
	case g.OverAt(g.Now):
		blocks = append(append(blocks, position...), v.Note("game.just_ended"))
	case g.Now.Before(g.StartsAt):
		show := primary(v.button("button.show_puzzle", openCommand(p.Ref)))
		blocks = append(blocks, v.Text("game.appears_in", v.duration("wait", g.StartsAt.Sub(g.Now))), chat.Buttons{show})
	default:
		left := v.Note("game.time_left", v.duration("time", g.Deadline.Sub(g.Now)))
		return v.inPlay(p, slices.Concat(blocks, position, []chat.Block{left}, v.moveButtons(p), row(v.suggestButton(p)))...)
	}
	return v.dialog(blocks...)
}

// GameTitle returns the title of a channel's game.
func (v *View) GameTitle(c round.Clock) string { return v.gameText(c, ".title") }

// rematch offers the same game again, unless it was a round of a night.
func (v *View) rematch(g store.Game) []chat.Block {
	if g.Night.ID != "" {
		return nil
	}
	return row(chat.Buttons{primary(v.button("button.rematch", strings.TrimSpace("/play "+g.Kind+" "+g.Options)))})
}

// Starting tells its starter that a game is on its way to the channel.
func (v *View) Starting(c round.Clock) chat.Reply {
	if c.Night.ID != "" {
		return v.replacing(v.Text("night.starting", count(c.Night.Rounds)))
	}
	return v.replacing(chat.Text{chat.Plain(v.gameText(c, ".starting"))})
}

// AlreadyPlaying points to the game that holds the channel.
func (v *View) AlreadyPlaying(g store.Game) chat.Reply {
	game := v.game("game", g.Kind)
	if g.Ending != store.Running {
		return v.private(v.Text("night.between_rounds"))
	}
	return v.private(
		v.Text("game.already_playing", game, v.player(g.Starter)),
		v.joinGame(g),
	)
}

func (v *View) joinGame(g store.Game) chat.Buttons {
	return chat.Buttons{primary(v.button("button.join", openCommand(round.GameRef(g)), v.game("game", g.Kind)))}
}

// Menu offers what can be played, with any solo that the player is in the middle of and the channel's open challenges.
func (v *View) Menu(solo round.Ref, open ...store.Solo) chat.Reply {
	blocks := append(v.menu(), row(v.resumeButton(solo))...)
	var buttons chat.Buttons
	for i, c := range open[max(len(open)-maxButtons, 0):] {
		line, button := v.listedChallenge(i+1, c)
		blocks, buttons = append(blocks, line), append(buttons, button)
	}
	return v.private(append(blocks, row(buttons)...)...)
}

// onRequest returns the games that a player can ask for in a mode.
func (v *View) onRequest(mode round.Mode) (games []rules.OnRequest) {
	for _, g := range v.games {
		if g.Modes&mode != 0 {
			games = append(games, g.Rules.(rules.OnRequest))
		}
	}
	return games
}

func (v *View) menu() []chat.Block {
	var table chat.Table
	var buttons chat.Buttons
	for _, g := range v.onRequest(round.Channel) {
		command := "/play " + g.Name()
		table.Rows = append(table.Rows, []chat.Text{{chat.Usage(command)}, v.Text(g.Name() + ".about")})
		buttons = append(buttons, v.button(g.Name()+".button", command))
	}
	table.Rows = append(table.Rows, v.example("/play", "night", "night.about"), v.example("/play", "solo", "solo.about"), v.example("/play", "challenge", "challenge.about"))
	return []chat.Block{v.Text("play.menu"), table, v.Note("play.menu_options"),
		append(buttons, v.button("night.title", "/play night")), append(v.soloButtons(), v.button("button.new_challenge", "/play challenge"))}
}
