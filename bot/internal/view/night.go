package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// nightRound says where a game stands in its night, or nothing.
func (v *View) nightRound(n store.Night) chat.Text {
	if n.ID == "" {
		return nil
	}
	return v.Text("night.round", number("round", n.Round), number("rounds", n.Rounds))
}

func (v *View) nightPlaces(scores []standings.NightScore) []place {
	places := make([]place, len(scores))
	for i, s := range scores {
		places[i] = place{s.User, s.Points, v.Text("unit.point", count(s.Points))}
	}
	return places
}

// NightTable shows a night's points between two rounds.
func (v *View) NightTable(n store.Night, scores []standings.NightScore) chat.Reply {
	heading := v.heading("night.table", number("round", n.Round), number("rounds", n.Rounds))
	return v.public(slices.Concat([]chat.Block{heading}, v.ranking(v.nightPlaces(scores), maxRanked), []chat.Block{v.Note("night.scoring")})...)
}

// NightPodium ends a night.
func (v *View) NightPodium(n store.Night, scores []standings.NightScore) chat.Reply {
	places, story := v.nightPlaces(scores), v.Text("night.unplayed")
	var winners []chat.Span
	for i := 0; i < min(len(places), maxOnPodium) && rank(places, i) == 1; i++ {
		winners = append(winners, v.mention(places[i].player))
		story = v.Text("night.won", span("players", v.And(winners)), count(len(winners)))
	}
	again := chat.Buttons{primary(v.button("button.another_night", strings.TrimSpace("/play night "+strconv.Itoa(n.Rounds)+" "+n.Options)))}
	return v.public(slices.Concat(
		[]chat.Block{v.heading("night.over"), story}, v.ranking(places, maxRanked),
		v.podium(v.String("night.title"), places, func(i int) int { return scores[i].Points }), []chat.Block{again},
	)...)
}

// NextRound is a night's table after a round, and a button that leads to its latest game.
func (v *View) NextRound(n store.Night, scores []standings.NightScore, latest store.Game) []chat.Block {
	return slices.Insert(v.NightTable(n, scores).Blocks, 1, chat.Block(v.joinGame(latest)))
}
