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
		return v.Text("unit.point", count(total.Points))
	}
	return v.Text("top.starred", number("points", total.Points), count(total.Stars()))
}

// withTieBreaks adds to a line the figures that separate a player from those with equal points.
func (v *View) withTieBreaks(line chat.Text, p standings.Place) chat.Text {
	parts := []chat.Text{line}
	if p.Decided&standings.ByStepsUnder != 0 && p.StepsUnder > 0 {
		parts = append(parts, v.Text("tie.steps_under", count(p.StepsUnder)))
	}
	if p.Decided&standings.ByHints != 0 {
		parts = append(parts, v.Text("unit.hint", count(p.Hints)))
	}
	if p.Decided&standings.ByOriginality != 0 {
		parts = append(parts, v.Text("tie.originality", count(p.Originality)))
	}
	return text.Join(" · ", parts...)
}

// Top shows a page of a period's table, counted from 0, and the asker's own place if it is on another.
func (v *View) Top(table standings.Table, page int, asker chat.ID) chat.Reply {
	pages := max((len(table.Dailies)+len(table.Streaks)+maxRanked-1)/maxRanked, 1)
	page = min(page, pages-1)
	f := &footer{View: v}
	f.pages(commandLine{"wordbot top", table.Period.String()}, page, pages)
	return v.replacing(append(f.after(v.table(table, page, asker)...), v.otherPeriods(table.Period.Span))...)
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
			buttons = append(buttons, v.button(periodEntry(span), "/wordbot top "+string(span)))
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
	blocks := []chat.Block{v.heading("top.heading", plain("period", name))}
	if table.Period.Span == standings.Streaks {
		return append(blocks, v.topStreaks(table.Streaks, page, asker)...)
	}
	blocks = append(blocks, v.topDailies(table, page, asker)...)
	if page == 0 {
		blocks = append(blocks, v.topWins(table.Wins, asker)...)
	}
	if table.ResetOn != "" {
		blocks = append(blocks, v.Note("top.since_reset", v.date(table.ResetOn)))
	}
	return blocks
}

// tablePage shows the lines of places from one index to another, and the asker's if that is not among them.
// Only those lines are worded.
func (v *View) tablePage(places []place, from, to int, asker chat.ID, detail func(i int) chat.Text) []chat.Block {
	to = min(to, len(places))
	for i := from; i < to; i++ {
		places[i].detail = detail(i)
	}
	blocks := []chat.Block{v.rankingRows(places, from, to)}
	if own := slices.IndexFunc(places, func(p place) bool { return p.player == asker }); own >= to || own >= 0 && own < from {
		blocks = append(blocks, v.Text("top.own_place", v.player(asker), number("place", rank(places, own)), span("line", detail(own))))
	}
	return blocks
}

func (v *View) topDailies(table standings.Table, page int, asker chat.ID) []chat.Block {
	if len(table.Dailies) == 0 {
		return []chat.Block{v.Text("top.empty")}
	}
	places, tied := make([]place, len(table.Dailies)), false
	for i, p := range table.Dailies {
		places[i] = place{player: p.User, score: -p.Rank}
	}
	blocks := v.tablePage(places, page*maxRanked, (page+1)*maxRanked, asker, func(i int) chat.Text {
		p := table.Dailies[i]
		line := v.pointsAndStars(p.Total)
		if table.Period.Span != standings.Day && table.Period.Span != standings.Yesterday {
			line = v.Text("top.line", span("points", line), number("days", p.ScoringDays))
		}
		if table.Period.IsSeason() {
			line = v.Text("season.table_line", span("line", line), number("points", p.Best), count(standings.BestDays))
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
	places := make([]place, len(players))
	for i, p := range players {
		places[i] = place{player: p.User, score: p.Streak.Length}
	}
	return v.tablePage(places, page*maxRanked, (page+1)*maxRanked, asker, func(i int) chat.Text { return v.Text("share.streak", count(places[i].score)) })
}

func (v *View) topWins(wins []store.Wins, asker chat.ID) []chat.Block {
	if len(wins) == 0 {
		return nil
	}
	places := make([]place, len(wins))
	for i, w := range wins {
		places[i] = place{player: w.User, score: -i}
		if i > 0 && w.Count == wins[i-1].Count && w.AsTeam == wins[i-1].AsTeam {
			places[i].score = places[i-1].score
		}
	}
	lines := v.tablePage(places, 0, maxWinnersShown, asker, func(i int) chat.Text { return v.wins(wins[i]) })
	return append([]chat.Block{v.Text("top.games")}, lines...)
}

func (v *View) wins(w store.Wins) chat.Text {
	switch {
	case w.AsTeam == 0:
		return v.Text("unit.win", count(w.Count))
	case w.Count == 0:
		return v.Text("top.team_wins", count(w.AsTeam))
	}
	return v.Text("top.both_wins", number("wins", w.Count), count(w.AsTeam))
}
