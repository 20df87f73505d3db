package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const maxWinnersShown = 5

func (v *View) pointsAndStars(total store.Total) chat.Text {
	if total.Stars() == 0 {
		return v.Text("unit.point", count(total.Points))
	}
	return v.Text("top.starred", number("points", total.Points), count(total.Stars()))
}

// Top shows a period's table, and the asker's own place if it lies beyond it.
func (v *View) Top(table standings.Table, asker chat.ID) chat.Reply {
	var others chat.Buttons
	for _, period := range standings.Periods() {
		if period != table.Period {
			others = append(others, v.button("period."+string(period), "/wordbot top "+string(period)))
		}
	}
	return v.replacing(append(v.table(table, asker), others)...)
}

func (v *View) table(table standings.Table, asker chat.ID) []chat.Block {
	heading := v.heading("top.heading", span("period", v.Text("period."+string(table.Period))))
	return slices.Concat([]chat.Block{heading}, v.topDailies(table.Dailies, asker), v.topWins(table.Wins))
}

func (v *View) topDailies(totals []store.Total, asker chat.ID) []chat.Block {
	if len(totals) == 0 {
		return []chat.Block{v.Text("top.empty")}
	}
	places := make([]place, len(totals))
	own := slices.IndexFunc(totals, func(t store.Total) bool { return t.User == asker })
	for i, total := range totals {
		places[i] = place{player: total.User, score: total.Points}
		if i < maxRanked || i == own {
			places[i].detail = v.Text("top.line", span("points", v.pointsAndStars(total)), number("days", total.ScoringDays))
		}
	}
	blocks := v.ranking(places, maxRanked)
	if own >= maxRanked {
		blocks = append(blocks, v.Text("top.own_place", v.player(asker), number("place", rank(places, own)), span("line", places[own].detail)))
	}
	return blocks
}

func (v *View) topWins(wins []store.Wins) []chat.Block {
	if len(wins) == 0 {
		return nil
	}
	places := make([]place, len(wins))
	for i, w := range wins {
		places[i] = place{w.User, w.Count, v.Text("unit.win", count(w.Count))}
	}
	return append([]chat.Block{v.Text("top.games")}, v.ranking(places, maxWinnersShown)...)
}

// Stats shows a player their record.
func (v *View) Stats(s standings.Stats) chat.Reply {
	games := v.Text("stats.games", count(s.Wins))
	if s.PlayedDays == 0 {
		return v.private(v.Text("stats.none"), games)
	}
	return v.private(
		v.heading("stats.heading"),
		v.Text("stats.streak", count(s.Streak), number("longest", s.LongestStreak)),
		v.Text("stats.dailies", number("points", s.Points), number("days", s.PlayedDays)),
		v.againstPar(s), games, v.pointsChart(s.Recent),
	)
}

func (v *View) againstPar(s standings.Stats) chat.Text {
	var parts []chat.Span
	for i, id := range [...]string{"stats.under_par", "stats.on_par", "stats.one_over", "stats.two_over", "stats.more_over"} {
		if s.AgainstPar[i] > 0 {
			parts = append(parts, v.Text(id, count(s.AgainstPar[i])))
		}
	}
	if parts == nil {
		return v.Text("stats.no_ladders")
	}
	return v.Text("stats.ladders", span("finishes", v.And(parts)))
}

func (v *View) pointsChart(days []standings.DayPoints) chat.Chart {
	c := chat.Chart{Title: v.Date("stats.chart", days[len(days)-1].Date.Time())}
	for _, day := range days {
		c.Bars = append(c.Bars, chat.Bar{Label: v.Date("format.short_date", day.Date.Time()), Value: day.Points})
	}
	return c
}
