package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// GameEntry words one of the entries that each channel game has, such as its title.
func (v *View) GameEntry(c round.Clock, entry string) string {
	key := c.Kind
	if pick := v.Look(c.Ref()).Section; pick != nil {
		key = pick(c.Terms)
	}
	return v.String(key + entry)
}

func (v *View) gamePosition(p round.Position) chat.Reply {
	g := p.Game
	if solvedTogether := g.Terms.Over && p.Outcome.Finished; g.TooLate && !solvedTogether {
		return v.Replacing(append([]chat.Block{v.Text("game.over", v.GameSlot("game", g.Kind))}, v.Rematch(g.Game)...)...)
	}
	blocks := append([]chat.Block{chat.Heading(v.GameTitle(g.Clock))}, v.remarks(p)...)
	position := v.Look(p.Ref).Position(v.sceneOf(p), p.State)
	switch {
	case g.OverAt(g.Now):
		blocks = append(append(blocks, position...), v.Note("game.just_ended"))
	case g.Now.Before(g.StartsAt):
		show := Primary(v.Button("button.show_puzzle", OpenAction(p.Ref)))
		blocks = append(blocks, v.Text("game.appears_in", v.DurationSlot("wait", g.StartsAt.Sub(g.Now))), chat.Buttons{show})
	default:
		left := v.Note("game.time_left", v.DurationSlot("time", g.Deadline.Sub(g.Now)))
		return v.inPlay(p, slices.Concat(blocks, position, []chat.Block{left}, v.moveButtons(p), Row(v.suggestButton(p)))...)
	}
	return v.dialog(blocks...)
}

// GameTitle returns the title of a channel's game.
func (v *View) GameTitle(c round.Clock) string { return v.GameEntry(c, ".title") }

// Rematch offers the same game again, unless it was a round of a night.
func (v *View) Rematch(g store.Game) []chat.Block {
	if g.Night.ID != "" {
		return nil
	}
	return Row(chat.Buttons{Primary(v.Button("button.rematch", action.Play.With(g.Kind, g.Options)))})
}
