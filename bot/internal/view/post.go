package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxOnPodium bounds a podium that ties have crowded.
const maxOnPodium = 8

// Recap is how a closed day went.
type Recap struct {
	Date        calendar.Date
	Players     int
	GroupStreak int
	Podium      []store.Total
	Rounds      []round.Overview
}

// DailyPost is a day's message: the story of the day before, if there was one, and then the new puzzles.
func (v *View) DailyPost(day Day, recap *Recap) chat.Reply {
	blocks := []chat.Block{v.dayTitle(day)}
	if recap != nil {
		blocks = append(blocks, v.recap(*recap, recap.Date == day.Date.Add(-1))...)
	}
	for _, o := range day.Rounds {
		blocks = append(blocks, v.introduce(o)...)
	}
	note := sentences(v.Text("post.in_private"), v.Text("daily.closes", moment("at", day.ClosesAt)))
	return v.public(append(blocks, chat.Note(note), v.playButtons(day))...)
}

func (v *View) recap(r Recap, yesterday bool) []chat.Block {
	var story chat.Text
	switch date := v.date(r.Date); {
	case yesterday && r.Players == 0:
		story = v.Text("recap.yesterday_nobody")
	case yesterday:
		story = v.Text("recap.yesterday", count(r.Players))
	case r.Players == 0:
		story = v.Text("recap.earlier_nobody", date)
	default:
		story = v.Text("recap.earlier", date, count(r.Players))
	}
	if r.GroupStreak > 0 {
		story = sentences(story, v.Text("recap.streak", count(r.GroupStreak)))
	}
	places := make([]place, len(r.Podium))
	for i, total := range r.Podium {
		places[i] = place{total.User, total.Points, v.pointsAndStars(total)}
	}
	blocks := append([]chat.Block{story}, v.ranking(places, maxOnPodium)...)
	for _, o := range r.Rounds {
		blocks = append(blocks, v.showResult(o)...)
	}
	return blocks
}
