package pageview

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
)

// Closed tells a player whose page still shows a closed daily what they can do now.
func Closed(v *view.View, p round.Position, now time.Time) []chat.Block {
	if until := p.Day.ClosesAt.Add(round.Grace); p.Day.Focus > 0 && !p.Outcome.Finished && now.Before(until) {
		today := view.Primary(v.Button("button.play_today", action.Daily.With(p.Name)))
		return []chat.Block{v.Text("daily.grace", view.Moment("at", until)), chat.Buttons{today}}
	}
	return helpview.Mistake(v, nil, reason.Reason{Code: "daily.closed", Game: p.Name, Date: p.ID}).Blocks
}
