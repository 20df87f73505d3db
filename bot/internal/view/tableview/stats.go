package tableview

import (
	"slices"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Stats shows a player their record. The web page gets its main numbers as figures.
func Stats(v *view.View, s standings.Stats, onPage bool) chat.Reply {
	games := v.Text("stats.games", text.Span("wins", countWins(v, s.Wins)))
	if s.PlayedDays == 0 {
		return v.Private(v.Text("stats.none"), games)
	}
	record := []chat.Block{
		v.Text("stats.streak", text.Count(s.Streak), text.Number("longest", s.LongestStreak)),
		v.Text("stats.dailies", text.Number("points", s.Points), text.Number("days", s.PlayedDays)),
	}
	if onPage {
		figure := func(id string, n int) chat.Figure { return chat.Figure{Label: v.String(id), Value: strconv.Itoa(n)} }
		record = []chat.Block{chat.Figures{
			figure("compare.streak", s.Streak), figure("compare.longest", s.LongestStreak), figure("compare.points", s.Points), figure("compare.days", s.PlayedDays),
		}}
	}
	return v.Private(slices.Concat(
		[]chat.Block{v.Heading("stats.heading")}, record, []chat.Block{againstPar(v, s), games}, ownTitles(v, s.Titles), []chat.Block{pointsChart(v, s.Recent)},
	)...)
}

func againstPar(v *view.View, s standings.Stats) chat.Text {
	var parts []chat.Span
	for i, id := range [...]string{"stats.under_par", "stats.on_par", "stats.one_over", "stats.two_over", "stats.more_over"} {
		if s.AgainstPar[i] > 0 {
			parts = append(parts, v.Text(id, text.Count(s.AgainstPar[i])))
		}
	}
	if parts == nil {
		return v.Text("stats.no_ladders")
	}
	return v.Text("stats.ladders", text.Span("finishes", v.And(parts)))
}

func pointsChart(v *view.View, days []standings.DayPoints) chat.Chart {
	c := chat.Chart{Title: v.Date("stats.chart", days[len(days)-1].Date.Time())}
	for _, day := range days {
		c.Bars = append(c.Bars, chat.Bar{Label: v.Date("format.short_date", day.Date.Time()), Value: day.Points})
	}
	return c
}

// Compare shows another member's record beside the asker's own.
func Compare(v *view.View, other, own standings.Stats) chat.Reply {
	var table chat.Table
	add := func(id string, figure func(standings.Stats) int) {
		table.Rows = append(table.Rows, []chat.Text{v.Text(id), v.Text("compare.figures", text.Number("theirs", figure(other)), text.Number("own", figure(own)))})
	}
	add("compare.streak", func(s standings.Stats) int { return s.Streak })
	add("compare.longest", func(s standings.Stats) int { return s.LongestStreak })
	add("compare.points", func(s standings.Stats) int { return s.Points })
	add("compare.days", func(s standings.Stats) int { return s.PlayedDays })
	add("compare.under_par", standings.Stats.Stars)
	add("compare.on_par", func(s standings.Stats) int { return s.AgainstPar[1] })
	add("compare.wins", func(s standings.Stats) int { return s.Wins.Count })
	add("compare.team_wins", func(s standings.Stats) int { return s.Wins.AsTeam })
	add("compare.titles", func(s standings.Stats) int { return len(s.Titles) })
	return v.Private(v.Text("compare.intro", v.PlayerSlot(other.User)), table)
}
