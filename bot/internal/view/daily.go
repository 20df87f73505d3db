package view

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view/catalogue"
)

// Position is the private reply that shows where a player stands in a round, after any notes.
func (v *View) Position(p round.Position, notes ...chat.Block) chat.Reply {
	if p.Mode == round.Channel {
		return v.gamePosition(p)
	}
	heading := v.heading("daily.heading", v.game("game", p.Name), v.date("date", p.Date()))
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

// Day is a date's puzzles, before anybody has moved.
type Day struct {
	Date     calendar.Date
	ClosesAt time.Time
	Rounds   []round.Overview
}

func (v *View) dayTitle(day Day) chat.Heading {
	return v.heading("daily.title", v.date("date", day.Date))
}

func (v *View) introduce(o round.Overview) []chat.Block {
	return append([]chat.Block{v.Text("daily.todays", v.game("game", o.Name))}, v.show(v.look(o.Ref).puzzle, o)...)
}

func (v *View) playButtons(day Day) (buttons chat.Buttons) {
	for _, o := range day.Rounds {
		buttons = append(buttons, primary(v.playButton(o.Ref)))
	}
	return buttons
}

func (v *View) summary(p round.Position) chat.Text {
	return v.look(p.Ref).summary(v.sceneOf(p), p.State)
}

// Overview shows a player the day's puzzles, with their position in each. A move now goes to focused.
func (v *View) Overview(day Day, own []round.Position, focused string, notes ...chat.Block) chat.Reply {
	blocks := append([]chat.Block{v.dayTitle(day)}, notes...)
	for i, o := range day.Rounds {
		blocks = append(blocks, v.introduce(o)...)
		if own[i].Moved {
			blocks = append(blocks, v.Text("daily.you", span("summary", v.summary(own[i]))))
		}
	}
	note := sentences(v.Text("daily.closes", moment("at", day.ClosesAt)), v.Text("daily.focus", v.game("game", focused)))
	return v.private(append(blocks, chat.Note(note), v.playButtons(day))...)
}

// Share posts a player's results of one date, with none of the puzzles' letters.
func (v *View) Share(user chat.ID, played []round.Position, streak int) chat.Reply {
	title := []chat.Span{v.mention(user), chat.Plain(v.Date("format.date", played[0].Date().Time()))}
	if streak > 1 {
		title = append(title, v.Text("share.streak", count(streak)))
	}
	if played[0].Day.Unranked {
		title = append(title, v.Text("share.unranked"))
	}
	lines := []chat.Text{catalogue.Join(" · ", title...)}
	for _, p := range played {
		id := "share.result"
		if p.Day.Late {
			id = "share.late_result"
		}
		lines = append(lines, v.Text(id, v.game("game", p.Name), span("summary", v.summary(p))))
	}
	return v.public(catalogue.Join("\n", lines...))
}
