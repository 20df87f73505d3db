package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

func (v *View) dayStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", moment("at", p.Day.ClosesAt))
	switch {
	case p.Day.Closed:
		return v.Text("daily.grace", moment("at", p.Day.ClosesAt.Add(round.Grace)))
	case p.Day.Unranked:
		return sentences(closes, v.Text("daily.unranked"))
	case slices.ContainsFunc(p.Turn.Verdicts, func(v rules.Verdict) bool { return v.Refused() && p.Words.HeldBack(v.Reason.Word) }):
		return sentences(v.Text("league.no_own_words"), closes)
	case p.Outcome.KeepsStreak:
		return sentences(v.Text("daily.streak", count(p.Day.Streak)), closes)
	}
	return closes
}

func (v *View) afterDaily(p round.Position) chat.Buttons {
	if !p.Outcome.Finished && !p.Outcome.KeepsStreak {
		return nil
	}
	buttons := chat.Buttons{v.button("button.share", "/wordbot share "+p.Tag())}
	if p.Day.Closed {
		return buttons
	}
	for _, name := range p.Day.Unfinished {
		buttons = append(buttons, v.playButton(round.DailyRef(p.Date(), name)))
	}
	if p.Outcome.Finished {
		buttons = append(buttons, v.soloButton(p.Name), v.button("button.yesterdays", "/daily yesterday "+p.Name))
	}
	return buttons
}

func (v *View) afterEarlier(p round.Position) chat.Buttons {
	if !p.Outcome.Finished {
		return nil
	}
	return chat.Buttons{primary(v.button("button.day_before", "/daily "+string(p.Date().Add(-1))+" "+p.Name)), v.soloButton(p.Name)}
}

// EarlierDay offers a closed day's puzzles, with how far the player has got in each.
func (v *View) EarlierDay(date calendar.Date, own []round.Position) chat.Reply {
	blocks := []chat.Block{v.heading("daily.title", v.date(date))}
	var buttons chat.Buttons
	for _, p := range own {
		if p.Moved {
			blocks = append(blocks, v.Text("share.result", v.game("game", p.Name), span("summary", v.summary(p))))
		}
		buttons = append(buttons, primary(v.playButton(p.Ref)))
	}
	return v.private(append(blocks, v.Note("earlier.unranked"), buttons)...)
}

func (v *View) playButton(ref round.Ref) chat.Button {
	return v.button("button.play_the", openCommand(ref), v.game("game", ref.Name))
}
