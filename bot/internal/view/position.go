package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
)

// position is [View.Position] as text.
func (v *View) position(p round.Position, notes ...chat.Block) chat.Reply {
	var heading chat.Heading
	var status chat.Text
	var next chat.Buttons
	switch game := v.GameSlot("game", p.Name); p.Mode {
	case round.Channel:
		return v.gamePosition(p)
	case round.Daily:
		heading, status, next = v.Heading("daily.heading", game, v.DateSlot(p.Date())), v.dayStatus(p), v.afterDaily(p)
	case round.Earlier:
		heading, status, next = v.Heading("daily.heading", game, v.DateSlot(p.Date())), v.Text("earlier.unranked"), v.afterEarlier(p)
	case round.Solo:
		heading, status, next = v.Heading("solo.heading", game), v.Text("solo.status"), v.afterSolo(p)
	default:
		heading, status, next = v.Heading("challenge.heading", game), v.challengeStatus(p), v.afterSolo(p)
	}
	return v.inPlay(p, slices.Concat(
		[]chat.Block{heading}, notes, v.remarks(p), v.look(p.Ref).Position(v.sceneOf(p), p.State),
		v.whyNoAnswer(p.Cleared || !p.Outcome.Finished), []chat.Block{chat.Note(status)}, v.moveButtons(p), Row(append(next, v.suggestButton(p)...)),
	)...)
}
