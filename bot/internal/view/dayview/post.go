package dayview

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
	"github.com/wordbot/wordbot/bot/text"
)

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
	// HeldUntil is set if the answers are left out, because another of a league's teams can still play the date.
	HeldUntil time.Time
}

// Post is a day's message: the story of the day before, if there was one, and then the new puzzles.
func Post(v *view.View, day Day, recap *Recap) chat.Reply {
	blocks := []chat.Block{dayTitle(v, day)}
	if recap != nil {
		blocks = append(blocks, showRecap(v, *recap, recap.Date == day.Date.Add(-1))...)
	}
	for _, o := range day.Rounds {
		blocks = append(blocks, introduce(v, o)...)
	}
	note := view.Sentences(v.Text("post.in_private"), v.Text("daily.closes", view.Moment("at", day.ClosesAt)))
	return v.Public(slices.Concat(blocks, []chat.Block{chat.Note(note)}, postButtons(v, day))...)
}

func showRecap(v *view.View, r Recap, yesterday bool) []chat.Block {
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
		story = view.Sentences(story, v.Text("recap.streak", text.Count(r.GroupStreak)))
	}
	places := make([]view.Place, len(r.Podium))
	for i, p := range r.Podium {
		places[i] = view.Place{Player: p.User, Score: -p.Rank, Detail: tableview.WithTieBreaks(v, tableview.PointsAndStars(v, p.Total), p)}
	}
	blocks := slices.Concat([]chat.Block{story}, v.Ranking(places, view.MaxOnPodium), rarestFind(v, r), tableview.LeagueRecap(v, "recap.league", r.League))
	if !r.HeldUntil.IsZero() {
		answers := v.AnswerButton("teams.answers", action.Daily, string(r.Date))
		return append(blocks, v.Note("teams.held_back", view.Moment("at", r.HeldUntil)), chat.Buttons{answers})
	}
	for _, o := range r.Rounds {
		blocks = append(blocks, v.ShowResult(o)...)
	}
	return blocks
}

// Answers shows one player a recap whose post had to leave out the answers.
func Answers(v *view.View, r Recap) chat.Reply { return v.Private(showRecap(v, r, false)...) }

// rarestFind names the first of a day's finds that may be shown.
func rarestFind(v *view.View, r Recap) []chat.Block {
	const maxNamed = 3
	for _, find := range r.Finds {
		showable := func(o round.Overview) bool { return o.Name == find.Game && o.Cleared && !o.Words.Unwanted(find.Word) }
		if !slices.ContainsFunc(r.Rounds, showable) {
			continue
		}
		finders := v.And(view.Each(find.Finders, v.Mention))
		if len(find.Finders) > maxNamed {
			finders = v.Text("unit.player", text.Count(len(find.Finders)))
		}
		return []chat.Block{v.Text("recap.rarest", view.Word("word", find.Word), text.Span("players", finders))}
	}
	return nil
}
