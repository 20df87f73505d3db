package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// MaxOnPodium bounds a podium that ties have crowded.
const MaxOnPodium = 8

// MaxRanked is how many players a page of a table, a scoreboard or a result names.
const MaxRanked = 10

// Place is a line of a ranking. Equal scores share a place.
type Place struct {
	Player chat.ID
	Score  int
	Detail chat.Text
}

// Ranking shows the first few of a list that is sorted best first, and says how many more there are.
func (v *View) Ranking(places []Place, limit int) []chat.Block {
	switch more := len(places) - limit; {
	case len(places) == 0:
		return nil
	case more > 0:
		return []chat.Block{v.RankingRows(places, 0, limit), v.Note("ranking.more", text.Count(more))}
	}
	return []chat.Block{v.RankingRows(places, 0, len(places))}
}

// RankingRows shows the lines of a ranking from one index up to another.
func (v *View) RankingRows(places []Place, from, to int) (table chat.Table) {
	for i := from; i < to; i++ {
		table.Rows = append(table.Rows, []chat.Text{{v.Medal(Rank(places, i)), chat.Plain(" "), v.Mention(places[i].Player)}, places[i].Detail})
	}
	return table
}

// Rank returns the place, from 1, of line i of a ranking.
func Rank(places []Place, i int) int {
	for i > 0 && places[i-1].Score == places[i].Score {
		i--
	}
	return i + 1
}

// Medal marks a place, counted from 1: with a medal for the first three, and otherwise with its number.
func (v *View) Medal(place int) chat.Span {
	if medals := []chat.Plain{"🥇", "🥈", "🥉"}; place <= len(medals) {
		return medals[place-1]
	}
	return v.Text("ranking.place", text.Number("place", place))
}

// Podium pictures the first three of a ranking, with the points of each line. It returns nothing for an empty one.
func (v *View) Podium(title string, places []Place, points func(i int) int) []chat.Block {
	if len(places) == 0 {
		return nil
	}
	chart := chat.Chart{Title: title, Podium: true}
	for i, p := range places[:min(len(places), 3)] {
		chart.Bars = append(chart.Bars, chat.Bar{Label: v.String("ranking.place", text.Number("place", Rank(places, i))), Value: points(i), User: p.Player})
	}
	return []chat.Block{chart}
}
