package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

const maxWinnersShown = 5

func (v *View) pointsAndStars(total store.Total) chat.Text {
	if total.Stars() == 0 {
		return v.Text("unit.point", text.Count(total.Points))
	}
	return v.Text("top.starred", text.Number("points", total.Points), text.Count(total.Stars()))
}

// withTieBreaks adds to a line the figures that separate a player from those with equal points.
func (v *View) withTieBreaks(line chat.Text, p standings.Place) chat.Text {
	parts := []chat.Text{line}
	if p.Decided&standings.ByStepsUnder != 0 && p.StepsUnder > 0 {
		parts = append(parts, v.Text("tie.steps_under", text.Count(p.StepsUnder)))
	}
	if p.Decided&standings.ByHints != 0 {
		parts = append(parts, v.Text("unit.hint", text.Count(p.Hints)))
	}
	if p.Decided&standings.ByOriginality != 0 {
		parts = append(parts, v.Text("tie.originality", text.Count(p.Originality)))
	}
	return text.Join(" · ", parts...)
}

// Top shows a page of a period's table, counted from 0, and the asker's own place if it is on another.
func (v *View) Top(table standings.Table, page int, asker chat.ID) chat.Reply {
	pages := max((len(table.Dailies)+len(table.Streaks)+MaxRanked-1)/MaxRanked, 1)
	page = min(page, pages-1)
	f := &footer{View: v}
	f.pages(commandLine{"wordbot top", table.Period.String()}, page, pages)
	return v.Replacing(append(f.after(v.table(table, page, asker)...), v.otherPeriods(table.Period.Span))...)
}

func (v *View) otherPeriods(shown standings.Span) (buttons chat.Buttons) {
	spans := []standings.Span{standings.Day, standings.Week, standings.Month, standings.AllTime, standings.Streaks}
	// The one that is shown gives its place to one that looks back from it.
	before := map[standings.Span]standings.Span{
		standings.Day: standings.Yesterday, standings.Week: standings.LastWeek, standings.Month: standings.PastMonth,
		standings.AllTime: standings.Champions,
	}
	for _, span := range spans {
		if span == shown {
			span = before[span]
		}
		if span != "" {
			buttons = append(buttons, v.Button(periodEntry(span), "/wordbot top "+string(span)))
		}
	}
	return buttons
}

func periodEntry(span standings.Span) string {
	return "period." + strings.ReplaceAll(string(span), " ", "_")
}

func (v *View) table(table standings.Table, page int, asker chat.ID) []chat.Block {
	name := v.String(periodEntry(table.Period.Span))
	if table.Period.Span == standings.PastMonth {
		name = v.Date("format.month", table.Period.From.Time())
	}
	blocks := []chat.Block{v.Heading("top.heading", text.Plain("period", name))}
	if table.Period.Span == standings.Streaks {
		return append(blocks, v.topStreaks(table.Streaks, page, asker)...)
	}
	blocks = append(blocks, v.topDailies(table, page, asker)...)
	if page == 0 {
		blocks = append(blocks, v.topWins(table.Wins, asker)...)
	}
	if table.ResetOn != "" {
		blocks = append(blocks, v.Note("top.since_reset", v.DateSlot(table.ResetOn)))
	}
	return blocks
}

// tablePage shows the lines of places from one index to another, and the asker's if that is not among them.
// Only those lines are worded.
func (v *View) tablePage(places []Place, from, to int, asker chat.ID, detail func(i int) chat.Text) []chat.Block {
	to = min(to, len(places))
	for i := from; i < to; i++ {
		places[i].Detail = detail(i)
	}
	blocks := []chat.Block{v.rankingRows(places, from, to)}
	if own := slices.IndexFunc(places, func(p Place) bool { return p.Player == asker }); own >= to || own >= 0 && own < from {
		blocks = append(blocks, v.Text("top.own_place", v.PlayerSlot(asker), text.Number("place", rank(places, own)), text.Span("line", detail(own))))
	}
	return blocks
}

func (v *View) topDailies(table standings.Table, page int, asker chat.ID) []chat.Block {
	if len(table.Dailies) == 0 {
		return []chat.Block{v.Text("top.empty")}
	}
	places, tied := make([]Place, len(table.Dailies)), false
	for i, p := range table.Dailies {
		places[i] = Place{Player: p.User, Score: -p.Rank}
	}
	blocks := v.tablePage(places, page*MaxRanked, (page+1)*MaxRanked, asker, func(i int) chat.Text {
		p := table.Dailies[i]
		line := v.pointsAndStars(p.Total)
		if table.Period.Span != standings.Day && table.Period.Span != standings.Yesterday {
			line = v.Text("top.line", text.Span("points", line), text.Number("days", p.ScoringDays))
		}
		if table.Period.IsSeason() {
			line = v.Text("season.table_line", text.Span("line", line), text.Number("points", p.Best), text.Count(standings.BestDays))
		}
		tied = tied || p.Decided != 0
		return v.withTieBreaks(line, p)
	})
	if tied {
		blocks = append(blocks, v.Note("tie.order"))
	}
	return blocks
}

func (v *View) topStreaks(players []store.Player, page int, asker chat.ID) []chat.Block {
	if len(players) == 0 {
		return []chat.Block{v.Text("top.no_streaks")}
	}
	places := make([]Place, len(players))
	for i, p := range players {
		places[i] = Place{Player: p.User, Score: p.Streak.Length}
	}
	return v.tablePage(places, page*MaxRanked, (page+1)*MaxRanked, asker, func(i int) chat.Text { return v.Text("share.streak", text.Count(places[i].Score)) })
}

func (v *View) topWins(wins []store.Wins, asker chat.ID) []chat.Block {
	if len(wins) == 0 {
		return nil
	}
	places := make([]Place, len(wins))
	for i, w := range wins {
		places[i] = Place{Player: w.User, Score: -i}
		if i > 0 && w.Count == wins[i-1].Count && w.AsTeam == wins[i-1].AsTeam {
			places[i].Score = places[i-1].Score
		}
	}
	lines := v.tablePage(places, 0, maxWinnersShown, asker, func(i int) chat.Text { return v.wins(wins[i]) })
	return append([]chat.Block{v.Text("top.games")}, lines...)
}

func (v *View) wins(w store.Wins) chat.Text {
	switch {
	case w.AsTeam == 0:
		return v.Text("unit.win", text.Count(w.Count))
	case w.Count == 0:
		return v.Text("top.team_wins", text.Count(w.AsTeam))
	}
	return v.Text("top.both_wins", text.Number("wins", w.Count), text.Count(w.AsTeam))
}
