package tableview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

func monthSlot(v *view.View, season store.Period) text.Slot {
	return text.Plain("month", v.Date("format.month", season.FirstDay().Time()))
}

// Season crowns a month's champions, and gives its awards.
func Season(s view.Scene, table standings.Table, titles []store.Title, league standings.LeagueTable) chat.Reply {
	v := s.View
	month := monthSlot(v, titles[0].Season)
	var champions []chat.Span
	var awards []chat.Block
	var points int
	for _, t := range titles {
		if t.Kind != store.Champion {
			awards = append(awards, award(s, t))
			continue
		}
		points = t.Figure
		if len(champions) < view.MaxOnPodium {
			champions = append(champions, v.Mention(t.User))
		}
	}
	places := make([]view.Place, len(table.Dailies))
	for i, p := range table.Dailies {
		places[i] = view.Place{Player: p.User, Score: -p.Rank, Detail: WithTieBreaks(v, v.Text("unit.point", text.Count(p.Best)), p)}
	}
	blocks := []chat.Block{v.Heading("season.heading", month)}
	if champions != nil {
		blocks = append(blocks, v.Text("season.champion", text.Span("players", v.And(champions)), text.Count(len(champions)), text.Number("points", points)))
	}
	return v.Public(slices.Concat(
		blocks, v.Ranking(places[:min(len(places), maxWinnersShown)], maxWinnersShown), awards, LeagueRecap(v, "season.league", league),
		v.Podium(v.String("season.heading", month), places, func(i int) int { return table.Dailies[i].Best }),
		[]chat.Block{v.Note("season.next", text.Count(standings.BestDays))},
	)...)
}

func award(s view.Scene, t store.Title) chat.Text {
	return s.Text("award."+string(t.Kind), s.PlayerSlot(t.User), text.Count(t.Figure), s.Explained("word", t.Word))
}

// Champions shows a page of the seasons' champions.
func Champions(v *view.View, titles []store.Title, page int) chat.Reply {
	heading := v.Heading("top.heading", text.Span("period", v.Text("period.champions")))
	if len(titles) == 0 {
		return v.Replacing(append([]chat.Block{heading, v.Text("season.none_yet")}, otherPeriods(v, standings.Champions)...)...)
	}
	page, pager := turnTo(v, page, len(titles), string(standings.Champions))
	var table chat.Table
	for _, t := range titles[page*view.MaxRanked : min((page+1)*view.MaxRanked, len(titles))] {
		table.Rows = append(table.Rows, []chat.Text{{chat.Plain("🏆 "), v.Mention(t.User)}, v.Text("season.line", monthSlot(v, t.Season), text.Number("points", t.Figure))})
	}
	return v.Replacing(slices.Concat([]chat.Block{heading, table}, pager, otherPeriods(v, standings.Champions))...)
}

// ownTitles lists a player's latest titles, or nothing.
func ownTitles(v *view.View, titles []store.Title) []chat.Block {
	const maxShown = 6
	if len(titles) == 0 {
		return nil
	}
	shown := view.Each(titles[:min(len(titles), maxShown)], func(t store.Title) chat.Span { return v.Text("title."+string(t.Kind), monthSlot(v, t.Season)) })
	if more := len(titles) - maxShown; more > 0 {
		shown = append(shown, v.Text("season.more_titles", text.Count(more)))
	}
	return []chat.Block{v.Text("season.titles", text.Span("titles", v.And(shown)))}
}
