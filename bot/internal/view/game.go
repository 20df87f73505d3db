package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// gameText words one of the entries that each channel game has, such as its title.
func (v *View) gameText(c round.Clock, entry string) string {
	key := c.Kind
	if pick := v.look(c.Ref()).Section; pick != nil {
		key = pick(c.Terms)
	}
	return v.String(key + entry)
}

func (v *View) gamePosition(p round.Position) chat.Reply {
	g := p.Game
	if solvedTogether := g.Terms.Over && p.Outcome.Finished; g.TooLate && !solvedTogether {
		return v.Replacing(append([]chat.Block{v.Text("game.over", v.GameSlot("game", g.Kind))}, v.rematch(g.Game)...)...)
	}
	blocks := append([]chat.Block{chat.Heading(v.GameTitle(g.Clock))}, v.remarks(p)...)
	position := v.look(p.Ref).Position(v.sceneOf(p), p.State)
	switch {
	case g.OverAt(g.Now):
		blocks = append(append(blocks, position...), v.Note("game.just_ended"))
	case g.Now.Before(g.StartsAt):
		show := Primary(v.Button("button.show_puzzle", openCommand(p.Ref)))
		blocks = append(blocks, v.Text("game.appears_in", v.DurationSlot("wait", g.StartsAt.Sub(g.Now))), chat.Buttons{show})
	default:
		left := v.Note("game.time_left", v.DurationSlot("time", g.Deadline.Sub(g.Now)))
		return v.inPlay(p, slices.Concat(blocks, position, []chat.Block{left}, v.moveButtons(p), Row(v.suggestButton(p)))...)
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
	return Row(chat.Buttons{Primary(v.Button("button.rematch", strings.TrimSpace("/play "+g.Kind+" "+g.Options)))})
}

// Starting tells its starter that a game is on its way to the channel.
func (v *View) Starting(c round.Clock) chat.Reply {
	if c.Night.ID != "" {
		return v.Replacing(v.Text("night.starting", text.Count(c.Night.Rounds)))
	}
	return v.Replacing(chat.Text{chat.Plain(v.gameText(c, ".starting"))})
}

// AlreadyPlaying points to the game that holds the channel.
func (v *View) AlreadyPlaying(g store.Game) chat.Reply {
	game := v.GameSlot("game", g.Kind)
	if g.Ending != store.Running {
		return v.Private(v.Text("night.between_rounds"))
	}
	return v.Private(
		v.Text("game.already_playing", game, v.PlayerSlot(g.Starter)),
		v.joinGame(g),
	)
}

func (v *View) joinGame(g store.Game) chat.Buttons {
	return chat.Buttons{Primary(v.Button("button.join", openCommand(round.GameRef(g)), v.GameSlot("game", g.Kind)))}
}

// Menu offers what can be played, with any solo that the player is in the middle of and the channel's open challenges.
func (v *View) Menu(solo round.Ref, open ...store.Solo) chat.Reply {
	blocks := append(v.menu(), Row(v.resumeButton(solo))...)
	var buttons chat.Buttons
	for i, c := range open[max(len(open)-maxButtons, 0):] {
		line, button := v.listedChallenge(i+1, c)
		blocks, buttons = append(blocks, line), append(buttons, button)
	}
	return v.Private(append(blocks, Row(buttons)...)...)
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
		buttons = append(buttons, v.Button(g.Name()+".button", command))
	}
	table.Rows = append(table.Rows, v.example("/play", "night", "night.about"), v.example("/play", "solo", "solo.about"), v.example("/play", "challenge", "challenge.about"))
	return []chat.Block{v.Text("play.menu"), table, v.Note("play.menu_options"),
		append(buttons, v.Button("night.title", "/play night")), append(v.soloButtons(), v.Button("button.new_challenge", "/play challenge"))}
}
