// Package dayview words a day's puzzles: the morning's post, a player's overview and their share.
package dayview

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
	"github.com/wordbot/wordbot/bot/text"
)

// Day is a date's puzzles, before anybody has moved.
type Day struct {
	// Launches is set if the platform can open the web page inside itself.
	Launches bool
	Date     calendar.Date
	ClosesAt time.Time
	Rounds   []round.Overview
	// Weekly holds the puzzles of the date's week.
	Weekly []round.Overview
}

func dayTitle(v *view.View, day Day) chat.Heading {
	return v.Heading("daily.title", v.DateSlot(day.Date))
}

// introduce presents a puzzle, with its title and its task on one line.
func introduce(v *view.View, o round.Overview) []chat.Block {
	title, blocks := v.Text("daily.todays", v.GameSlot("game", o.Name)), v.ShowPuzzle(o)
	if task, ok := blocks[0].(chat.Text); ok {
		title, blocks = text.Join(" · ", title, task), blocks[1:]
	}
	return append([]chat.Block{title}, blocks...)
}

func playButtons(v *view.View, day Day) chat.Buttons {
	dailies := view.Each(day.Rounds, func(o round.Overview) chat.Button { return view.Primary(v.PlayButton(o.Ref)) })
	return append(dailies, weekButtons(v, day)...)
}

// ownPuzzles presents each of a day's puzzles, with how far a player has got.
func ownPuzzles(v *view.View, day Day, own []round.Position) []chat.Block {
	blocks := KeptLanguage(v, day)
	for i, o := range day.Rounds {
		blocks = slices.Concat(blocks, introduce(v, o), progress(v, own[i]))
	}
	return blocks
}

// KeptLanguage is a note for a day whose puzzles are not in the view's language, and otherwise nothing.
func KeptLanguage(v *view.View, day Day) []chat.Block {
	if kept := v.KeptLanguage(day.Rounds[0].Words.Code); kept != nil {
		return []chat.Block{chat.Note(kept)}
	}
	return nil
}

// progress says how far a player has got in a daily, or nothing before their first move.
func progress(v *view.View, p round.Position) []chat.Block {
	if !p.Moved {
		return nil
	}
	return []chat.Block{v.Text("daily.you", text.Span("summary", v.Summary(p)))}
}

// Overview shows a player the day's puzzles, with their position in each. A move now goes to focused.
func Overview(v *view.View, day Day, own []round.Position, focused string, notes ...chat.Block) chat.Reply {
	blocks := slices.Concat([]chat.Block{dayTitle(v, day)}, notes, ownPuzzles(v, day, own))
	note := v.Text("daily.closes", view.Moment("at", day.ClosesAt))
	if !v.Terse {
		note = view.Sentences(note, v.Text("daily.focus", v.GameSlot("game", focused)))
	}
	return v.Private(append(blocks, chat.Note(note), playButtons(v, day))...)
}

// Share posts a player's results of one date, with none of the puzzles' letters.
func Share(v *view.View, user chat.ID, played []round.Position, streak int) chat.Reply {
	title := []chat.Span{v.Signature(user), chat.Plain(v.Date("format.date", played[0].Date().Time()))}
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
		lines = append(lines, v.Text(id, v.GameSlot("game", p.Name), text.Span("summary", v.Summary(p))))
	}
	return v.Public(text.Join("\n", lines...))
}

// EarlierDay offers a closed day's puzzles, with how far the player has got in each, and those of its week.
func EarlierDay(v *view.View, date calendar.Date, own []round.Position, weekly []string) chat.Reply {
	blocks := []chat.Block{v.Heading("daily.title", v.DateSlot(date))}
	var buttons chat.Buttons
	for _, p := range own {
		if p.Moved {
			blocks = append(blocks, v.Text("share.result", v.GameSlot("game", p.Name), text.Span("summary", v.Summary(p))))
		}
		buttons = append(buttons, view.Primary(v.PlayButton(p.Ref)))
	}
	for _, name := range weekly {
		buttons = append(buttons, v.WeekButton(name, date))
	}
	return v.Private(append(blocks, v.Note("earlier.unranked"), buttons)...)
}

// Home is a player's own page: the day's puzzles, their streak and the table.
func Home(v *view.View, day Day, own []round.Position, streak int, table standings.Table, user chat.ID) chat.Reply {
	standing := v.Text("home.no_streak")
	if streak > 0 {
		standing = v.Text("daily.streak", text.Count(streak))
	}
	return v.Private(slices.Concat(
		[]chat.Block{dayTitle(v, day), standing, playButtons(v, day)}, ownPuzzles(v, day, own),
		[]chat.Block{v.Note("daily.closes", view.Moment("at", day.ClosesAt))}, tableview.Table(v, table, 0, user),
	)...)
}
