package channelview

import (
	"slices"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// nightRound says where a game stands in its night, or nothing.
func nightRound(v *view.View, n store.Night) chat.Text {
	if n.ID == "" {
		return nil
	}
	return v.Text("night.round", text.Number("round", n.Round), text.Number("rounds", n.Rounds))
}

func nightPlaces(v *view.View, scores []standings.NightScore) []view.Place {
	return view.Each(scores, func(s standings.NightScore) view.Place {
		return view.Place{Player: s.User, Score: s.Points, Detail: v.Text("unit.point", text.Count(s.Points))}
	})
}

// NightTable shows a night's points between two rounds.
func NightTable(v *view.View, n store.Night, scores []standings.NightScore) chat.Reply {
	heading := v.Heading("night.table", text.Number("round", n.Round), text.Number("rounds", n.Rounds))
	return v.Public(slices.Concat([]chat.Block{heading}, v.Ranking(nightPlaces(v, scores), view.MaxRanked), []chat.Block{v.Note("night.scoring")})...)
}

// NightPodium ends a night.
func NightPodium(v *view.View, n store.Night, scores []standings.NightScore) chat.Reply {
	places, story := nightPlaces(v, scores), v.Text("night.unplayed")
	var winners []chat.Span
	for i := 0; i < min(len(places), view.MaxOnPodium) && view.Rank(places, i) == 1; i++ {
		winners = append(winners, v.Mention(places[i].Player))
		story = v.Text("night.won", text.Span("players", v.And(winners)), text.Count(len(winners)))
	}
	again := chat.Buttons{view.Primary(v.Button("button.another_night", action.Play.With("night", strconv.Itoa(n.Rounds), n.Options)))}
	return v.Public(slices.Concat(
		[]chat.Block{v.Heading("night.over"), story}, v.Ranking(places, view.MaxRanked),
		v.Podium(v.String("night.title"), places, func(i int) int { return scores[i].Points }), []chat.Block{again},
	)...)
}

// NextRound is a night's table after a round, and a button that leads to its latest game.
func NextRound(v *view.View, n store.Night, scores []standings.NightScore, latest store.Game) []chat.Block {
	return slices.Insert(NightTable(v, n, scores).Blocks, 1, chat.Block(JoinGame(v, latest)))
}
