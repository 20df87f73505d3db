package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
)

// Position is the private reply that shows where a player stands in a round, after any notes.
func (v *View) Position(p round.Position, notes ...chat.Block) chat.Reply {
	if p.Mode == round.Channel {
		return v.gamePosition(p)
	}
	heading := v.heading("daily.heading", v.game("game", p.Name), v.date(p.Date()))
	return v.inPlay(p, slices.Concat(
		[]chat.Block{heading}, notes, v.remarks(p), v.look(p.Ref).position(v.sceneOf(p), p.State),
		v.whyNoAnswer(p.Cleared || !p.Outcome.Finished), []chat.Block{chat.Note(v.dayStatus(p))}, v.moveButtons(p), v.nextButtons(p),
	)...)
}

func (v *View) dayStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", moment("at", p.Day.ClosesAt))
	switch {
	case p.Day.Closed:
		return v.Text("daily.grace", moment("at", p.Day.ClosesAt.Add(round.Grace)))
	case p.Day.Unranked:
		return sentences(closes, v.Text("daily.unranked"))
	case p.Outcome.KeepsStreak:
		return sentences(v.Text("daily.streak", count(p.Day.Streak)), closes)
	}
	return closes
}

func (v *View) nextButtons(p round.Position) []chat.Block {
	if !p.Outcome.Finished && !p.Outcome.KeepsStreak {
		return nil
	}
	buttons := chat.Buttons{v.button("button.share", "/wordbot share "+p.Tag())}
	if !p.Day.Closed {
		for _, name := range p.Day.Unfinished {
			buttons = append(buttons, v.playButton(round.DailyRef(p.Date(), name)))
		}
	}
	return row(buttons)
}

func (v *View) playButton(ref round.Ref) chat.Button {
	return v.button("button.play_the", openCommand(ref), v.game("game", ref.Name))
}
