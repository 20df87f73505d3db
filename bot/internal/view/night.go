package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// nightRound says where a game stands in its night, or nothing.
func (v *View) nightRound(n store.Night) chat.Text {
	if n.ID == "" {
		return nil
	}
	return v.Text("night.round", text.Number("round", n.Round), text.Number("rounds", n.Rounds))
}

func (v *View) nightPlaces(scores []standings.NightScore) []Place {
	places := make([]Place, len(scores))
	for i, s := range scores {
		places[i] = Place{Player: s.User, Score: s.Points, Detail: v.Text("unit.point", text.Count(s.Points))}
	}
	return places
}

// NightTable shows a night's points between two rounds.
func (v *View) NightTable(n store.Night, scores []standings.NightScore) chat.Reply {
	heading := v.Heading("night.table", text.Number("round", n.Round), text.Number("rounds", n.Rounds))
	return v.Public(slices.Concat([]chat.Block{heading}, v.Ranking(v.nightPlaces(scores), MaxRanked), []chat.Block{v.Note("night.scoring")})...)
}

// NightPodium ends a night.
func (v *View) NightPodium(n store.Night, scores []standings.NightScore) chat.Reply {
	places, story := v.nightPlaces(scores), v.Text("night.unplayed")
	var winners []chat.Span
	for i := 0; i < min(len(places), maxOnPodium) && rank(places, i) == 1; i++ {
		winners = append(winners, v.Mention(places[i].Player))
		story = v.Text("night.won", text.Span("players", v.And(winners)), text.Count(len(winners)))
	}
	again := chat.Buttons{Primary(v.Button("button.another_night", strings.TrimSpace("/play night "+strconv.Itoa(n.Rounds)+" "+n.Options)))}
	return v.Public(slices.Concat(
		[]chat.Block{v.Heading("night.over"), story}, v.Ranking(places, MaxRanked),
		v.podium(v.String("night.title"), places, func(i int) int { return scores[i].Points }), []chat.Block{again},
	)...)
}

// NextRound is a night's table after a round, and a button that leads to its latest game.
func (v *View) NextRound(n store.Night, scores []standings.NightScore, latest store.Game) []chat.Block {
	return slices.Insert(v.NightTable(n, scores).Blocks, 1, chat.Block(v.joinGame(latest)))
}
