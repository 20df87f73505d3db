package daily

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// A podium has three places, but ties can crowd it.
const podiumPlaces, mostOnPodium = 3, 8

// post is a day's message: the story of the day before, then the new puzzles.
func (t *today) post(day *store.Day) (chat.Reply, error) {
	recap, err := t.recap(day)
	blocks := append([]chat.Block{title(day)}, recap...)
	for _, p := range puzzlesOf(t.lex, day) {
		blocks = append(blocks, introduce(p)...)
	}
	closes := say.Note("Everyone plays in private. Closes {}.", chat.Moment{At: day.ClosesAt})
	return chat.Public(append(blocks, closes, playButtons(day))...), err
}

func (t *today) recap(next *store.Day) ([]chat.Block, error) {
	day, err := t.db.DayBefore(next.Date)
	if day == nil {
		return nil, err
	}
	attempts, err := t.db.Attempts(day.Date)
	if err != nil {
		return nil, err
	}
	totals, err := t.db.Totals(day.Date, day.Date)
	if err != nil {
		return nil, err
	}
	streak, err := t.streak(store.WholeGroup)
	if err != nil {
		return nil, err
	}

	players, moves := map[chat.ID]bool{}, map[string][][]game.Move{}
	for _, a := range attempts {
		if len(a.Moves) > 0 {
			players[a.User], moves[a.Kind] = true, append(moves[a.Kind], a.Moves)
		}
	}
	when := chat.Strong("Yesterday")
	if day.Date != next.Date.Add(-1) {
		when = chat.Strong("On " + day.Date.Long())
	}
	story := say.Text("{} nobody played.", when)
	if len(players) > 0 {
		story = say.Text("{} {} took part.", when, say.Count(len(players), "player"))
	}
	if streak > 0 {
		story = say.Text("{} 🔥 Group streak: {}.", story, say.Count(streak, "day"))
	}
	blocks := append([]chat.Block{story}, podium(totals)...)
	for _, p := range puzzlesOf(t.lex, day) {
		blocks = append(blocks, p.Recap(moves[p.Name()])...)
	}
	return blocks, nil
}

func podium(totals []store.Total) []chat.Block {
	var places []say.Place
	for _, total := range totals {
		if len(places) >= podiumPlaces && total.Points < places[len(places)-1].Score {
			break
		}
		places = append(places, say.Place{Player: total.User, Score: total.Points, Detail: points(total)})
	}
	return say.Ranking(places, mostOnPodium)
}

func points(total store.Total) chat.Text {
	switch text := say.Count(total.Points, "point"); total.Stars {
	case 0:
		return chat.Text{text}
	case 1:
		return say.Text("{} ⭐", text)
	default:
		return say.Text("{} ⭐×{}", text, say.Number(total.Stars))
	}
}
