package view

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/text"
)

// Day is a date's puzzles, before anybody has moved.
type Day struct {
	Date     calendar.Date
	ClosesAt time.Time
	Rounds   []round.Overview
}

func (v *View) dayTitle(day Day) chat.Heading {
	return v.Heading("daily.title", v.DateSlot(day.Date))
}

func (v *View) introduce(o round.Overview) []chat.Block {
	return append([]chat.Block{v.Text("daily.todays", v.GameSlot("game", o.Name))}, v.show(v.look(o.Ref).Puzzle, o)...)
}

func (v *View) playButtons(day Day) (buttons chat.Buttons) {
	for _, o := range day.Rounds {
		buttons = append(buttons, Primary(v.playButton(o.Ref)))
	}
	return buttons
}

func (v *View) summary(p round.Position) chat.Text {
	return v.look(p.Ref).Summary(v.sceneOf(p), p.State)
}

// ownPuzzles presents each of a day's puzzles, with how far a player has got.
func (v *View) ownPuzzles(day Day, own []round.Position) (blocks []chat.Block) {
	for i, o := range day.Rounds {
		blocks = append(blocks, v.introduce(o)...)
		if own[i].Moved {
			blocks = append(blocks, v.Text("daily.you", text.Span("summary", v.summary(own[i]))))
		}
	}
	return blocks
}

// Overview shows a player the day's puzzles, with their position in each. A move now goes to focused.
func (v *View) Overview(day Day, own []round.Position, focused string, notes ...chat.Block) chat.Reply {
	blocks := slices.Concat([]chat.Block{v.dayTitle(day)}, notes, v.ownPuzzles(day, own))
	note := Sentences(v.Text("daily.closes", Moment("at", day.ClosesAt)), v.Text("daily.focus", v.GameSlot("game", focused)))
	return v.Private(append(blocks, chat.Note(note), v.playButtons(day))...)
}

// Share posts a player's results of one date, with none of the puzzles' letters.
func (v *View) Share(user chat.ID, played []round.Position, streak int) chat.Reply {
	title := []chat.Span{v.Mention(user), chat.Plain(v.Date("format.date", played[0].Date().Time()))}
	if streak > 1 {
		title = append(title, v.Text("share.streak", text.Count(streak)))
	}
	if played[0].Day.Unranked {
		title = append(title, v.Text("share.unranked"))
	}
	lines := []chat.Text{text.Join(" · ", title...)}
	for _, p := range played {
		id := "share.result"
		if p.Day.Late {
			id = "share.late_result"
		}
		lines = append(lines, v.Text(id, v.GameSlot("game", p.Name), text.Span("summary", v.summary(p))))
	}
	return v.Public(text.Join("\n", lines...))
}
