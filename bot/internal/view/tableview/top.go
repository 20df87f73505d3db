// Package tableview words the tables, the seasons and a player's record.
package tableview

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// AskToReset asks before the tables start afresh.
func AskToReset(v *view.View, live calendar.Date) chat.Reply {
	buttons := chat.Buttons{v.AnswerButton("button.reset", action.Reset, string(live)), v.AnswerButton("button.keep_tables", action.Reset, "no")}
	return v.Private(v.Text("reset.ask", v.DateSlot(live)), buttons)
}

// Top shows a page of a period's table, counted from 0, and the asker's own place if it is on another.
func Top(v *view.View, table standings.Table, page int, asker chat.ID) chat.Reply {
	page, pager := turnTo(v, page, len(table.Dailies)+len(table.Streaks), table.Period.String())
	return v.Replacing(slices.Concat(Table(v, table, page, asker), pager, otherPeriods(v, table.Period.Span))...)
}

// turnTo returns the nearest page that a table of so many lines has, and the blocks that lead to its neighbours.
func turnTo(v *view.View, asked, lines int, period string) (page int, pager []chat.Block) {
	pages := max((lines+view.MaxRanked-1)/view.MaxRanked, 1)
	page = min(asked, pages-1)
	notes, buttons := v.Pager(page, pages, func(number int) chat.Action {
		return action.Top.Tagged(action.PageTag.Of(strconv.Itoa(number)), period)
	})
	return page, append(notes, view.Row(buttons)...)
}

func otherPeriods(v *view.View, shown standings.Span) []chat.Block {
	var buttons chat.Buttons
	spans := []standings.Span{standings.Day, standings.Week, standings.Month, standings.Year, standings.AllTime, standings.Streaks}
	// The one that is shown gives its place to one that looks back from it.
	before := map[standings.Span]standings.Span{
		standings.Day: standings.Yesterday, standings.Week: standings.LastWeek, standings.Month: standings.PastMonth,
		standings.Year: standings.PastYear, standings.AllTime: standings.Champions,
	}
	for _, span := range spans {
		if span == shown {
			span = before[span]
		}
		if span != "" {
			buttons = append(buttons, v.Button(periodEntry(span), action.Top.With(string(span))))
		}
	}
	return []chat.Block{buttons[:3], buttons[3:]}
}

func periodEntry(span standings.Span) string {
	return "period." + strings.ReplaceAll(string(span), " ", "_")
}

// Table shows a page of a period's table under its heading, with no controls.
func Table(v *view.View, table standings.Table, page int, asker chat.ID) []chat.Block {
	name := v.String(periodEntry(table.Period.Span))
	switch table.Period.Span {
	case standings.PastMonth:
		name = v.Date("format.month", table.Period.From.Time())
	case standings.PastYear:
		name = table.Period.String()
	}
	blocks := []chat.Block{v.Heading("top.heading", text.Plain("period", name))}
	if table.Period.Span == standings.Streaks {
		return append(blocks, topStreaks(v, table.Streaks, page, asker)...)
	}
	blocks = append(blocks, topDailies(v, table, page, asker)...)
	if page == 0 {
		blocks = append(blocks, topWins(v, table.Wins, asker)...)
	}
	if table.ResetOn != "" {
		blocks = append(blocks, v.Note("top.since_reset", v.DateSlot(table.ResetOn)))
	}
	return blocks
}
