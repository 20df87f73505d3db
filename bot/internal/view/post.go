package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/text"
)

// maxOnPodium bounds a podium that ties have crowded.
const maxOnPodium = 8

// Recap is how a closed day went.
type Recap struct {
	Date        calendar.Date
	Players     int
	GroupStreak int
	Podium      []standings.Place
	// Finds holds the words that were found, the rarest first.
	Finds  []standings.Find
	League standings.LeagueTable
	Rounds []round.Overview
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
	note := Sentences(v.Text("post.in_private"), v.Text("daily.closes", Moment("at", day.ClosesAt)))
	return v.Public(append(blocks, chat.Note(note), v.playButtons(day))...)
}

func (v *View) recap(r Recap, yesterday bool) []chat.Block {
	var story chat.Text
	switch date := v.DateSlot(r.Date); {
	case yesterday && r.Players == 0:
		story = v.Text("recap.yesterday_nobody")
	case yesterday:
		story = v.Text("recap.yesterday", text.Count(r.Players))
	case r.Players == 0:
		story = v.Text("recap.earlier_nobody", date)
	default:
		story = v.Text("recap.earlier", date, text.Count(r.Players))
	}
	if r.GroupStreak > 0 {
		story = Sentences(story, v.Text("recap.streak", text.Count(r.GroupStreak)))
	}
	places := make([]Place, len(r.Podium))
	for i, p := range r.Podium {
		places[i] = Place{Player: p.User, Score: -p.Rank, Detail: v.withTieBreaks(v.pointsAndStars(p.Total), p)}
	}
	blocks := slices.Concat([]chat.Block{story}, v.Ranking(places, maxOnPodium), v.rarestFind(r), v.leagueRecap("recap.league", r.League))
	for _, o := range r.Rounds {
		blocks = append(blocks, v.showResult(o)...)
	}
	return blocks
}

// rarestFind names the first of a day's finds that may be shown.
func (v *View) rarestFind(r Recap) []chat.Block {
	const maxNamed = 3
	for _, find := range r.Finds {
		showable := func(o round.Overview) bool { return o.Name == find.Game && o.Cleared && !o.Words.Unwanted(find.Word) }
		if !slices.ContainsFunc(r.Rounds, showable) {
			continue
		}
		finders := v.And(Each(find.Finders, v.Mention))
		if len(find.Finders) > maxNamed {
			finders = v.Text("unit.player", text.Count(len(find.Finders)))
		}
		return []chat.Block{v.Text("recap.rarest", Word("word", find.Word), text.Span("players", finders))}
	}
	return nil
}
