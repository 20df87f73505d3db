package tableview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

const maxWinnersShown = 5

// PointsAndStars words a total's points, and its stars if it has any.
func PointsAndStars(v *view.View, total store.Total) chat.Text {
	if total.Stars() == 0 {
		return v.Text("unit.point", text.Count(total.Points))
	}
	return v.Text("top.starred", text.Number("points", total.Points), text.Count(total.Stars()))
}

// WithTieBreaks adds to a line the figures that separate a player from those with equal points.
func WithTieBreaks(v *view.View, line chat.Text, p standings.Place) chat.Text {
	parts := []chat.Text{line}
	if p.Decided&standings.ByHints != 0 {
		parts = append(parts, v.Text("unit.hint", text.Count(p.Hints)))
	}
	if p.Decided&standings.ByOriginality != 0 {
		parts = append(parts, v.Text("tie.originality", text.Count(p.Originality)))
	}
	return text.Join(" · ", parts...)
}

// tablePage shows the lines of places from one index to another, and the asker's if that is not among them.
// Only those lines are worded.
func tablePage(v *view.View, places []view.Place, from, to int, asker chat.ID, detail func(i int) chat.Text) []chat.Block {
	to = min(to, len(places))
	for i := from; i < to; i++ {
		places[i].Detail = detail(i)
	}
	blocks := []chat.Block{v.RankingRows(places, from, to)}
	if own := slices.IndexFunc(places, func(p view.Place) bool { return p.Player == asker }); own >= to || own >= 0 && own < from {
		blocks = append(blocks, v.Text("top.own_place", v.PlayerSlot(asker), text.Number("place", view.Rank(places, own)), text.Span("line", detail(own))))
	}
	return blocks
}

func topDailies(v *view.View, table standings.Table, page int, asker chat.ID) []chat.Block {
	if len(table.Dailies) == 0 {
		return []chat.Block{v.Text("top.empty")}
	}
	places := view.Each(table.Dailies, func(p standings.Place) view.Place { return view.Place{Player: p.User, Score: -p.Rank} })
	tied := false
	blocks := tablePage(v, places, page*view.MaxRanked, (page+1)*view.MaxRanked, asker, func(i int) chat.Text {
		p := table.Dailies[i]
		line := PointsAndStars(v, p.Total)
		if table.Period.Span != standings.Day && table.Period.Span != standings.Yesterday {
			line = v.Text("top.line", text.Span("points", line), text.Number("days", p.ScoringDays))
		}
		if table.Period.IsSeason() {
			line = v.Text("season.table_line", text.Span("line", line), text.Number("points", p.Best), text.Count(standings.BestDays))
		}
		tied = tied || p.Decided != 0
		return WithTieBreaks(v, line, p)
	})
	if tied {
		blocks = append(blocks, v.Note("tie.order"))
	}
	return blocks
}

func topStreaks(v *view.View, players []store.Player, page int, asker chat.ID) []chat.Block {
	if len(players) == 0 {
		return []chat.Block{v.Text("top.no_streaks")}
	}
	places := view.Each(players, func(p store.Player) view.Place { return view.Place{Player: p.User, Score: p.Streak.Length} })
	return tablePage(v, places, page*view.MaxRanked, (page+1)*view.MaxRanked, asker, func(i int) chat.Text { return v.Text("share.streak", text.Count(places[i].Score)) })
}

func topWins(v *view.View, wins []store.Wins, asker chat.ID) []chat.Block {
	if len(wins) == 0 {
		return nil
	}
	places := make([]view.Place, len(wins))
	for i, w := range wins {
		places[i] = view.Place{Player: w.User, Score: -i}
		if i > 0 && w.Count == wins[i-1].Count && w.AsTeam == wins[i-1].AsTeam {
			places[i].Score = places[i-1].Score
		}
	}
	lines := tablePage(v, places, 0, maxWinnersShown, asker, func(i int) chat.Text { return countWins(v, wins[i]) })
	return append([]chat.Block{v.Text("top.games")}, lines...)
}

func countWins(v *view.View, w store.Wins) chat.Text {
	switch {
	case w.AsTeam == 0:
		return v.Text("unit.win", text.Count(w.Count))
	case w.Count == 0:
		return v.Text("top.team_wins", text.Count(w.AsTeam))
	}
	return v.Text("top.both_wins", text.Number("wins", w.Count), text.Count(w.AsTeam))
}
