package pageview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
)

// Closed tells a player whose page still shows a closed daily, finished or in its grace, what they can do now.
func Closed(v *view.View, p round.Position) []chat.Block {
	if !p.Outcome.Finished {
		today := view.Primary(v.Button("button.play_today", action.Daily.With(p.Name)))
		return []chat.Block{v.Text("daily.grace", view.Moment("at", p.Day.ClosesAt.Add(round.Grace))), chat.Buttons{today}}
	}
	return helpview.Mistake(v, nil, reason.Reason{Code: "daily.closed", Game: p.Name, Date: p.ID}).Blocks
}
