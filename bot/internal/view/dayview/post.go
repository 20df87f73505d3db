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
	// Week holds how the puzzles of the date's week went, once that has closed too.
	Week []round.Report
	// HeldUntil is set if the answers are left out, because another of a league's teams can still play the date.
	HeldUntil time.Time
}

// Post is a day's message: the new puzzles, and then a little of the day before. Only a group's first post has the rules.
func Post(v *view.View, day Day, recap *Recap, week *NewWeek) chat.Reply {
	var before []chat.Block
	var note chat.Text
	var more chat.Buttons
	if recap == nil {
		note = v.Text("post.in_private")
	} else {
		v, before = v.Tersely(), highlights(v, *recap, recap.Date == day.Date.Add(-1))
		more = chat.Buttons{v.AnswerButton("button.recap", action.Daily, string(recap.Date))}
		if recap.GroupStreak > 0 {
			note = v.Text("recap.streak", text.Count(recap.GroupStreak))
		}
	}
	blocks := []chat.Block{dayTitle(v, day)}
	for _, o := range day.Rounds {
		blocks = append(blocks, introduce(v, o)...)
	}
	footnote := view.Footnote(note, v.Text("daily.closes", view.Moment("at", day.ClosesAt)))
	return v.Public(slices.Concat(blocks, weekNews(v, day, week), before, footnote, postButtons(v, day, more))...)
}

// Answers shows one player the whole of a recap.
func Answers(v *view.View, r Recap) chat.Reply {
	blocks := showRecap(v, r)
	for _, report := range r.Week {
		blocks = slices.Concat(blocks, weekRanking(v, report), v.ShowResult(report.Overview))
	}
	return v.Private(blocks...)
}

func turnout(v *view.View, r Recap, yesterday bool) chat.Text {
	switch {
	case yesterday && r.Players == 0:
		return v.Text("recap.yesterday_nobody")
	case yesterday:
		return v.Text("recap.yesterday", text.Count(r.Players))
	case r.Players == 0:
		return v.Text("recap.earlier_nobody", v.DateSlot(r.Date))
	}
	return v.Text("recap.earlier", v.DateSlot(r.Date), text.Count(r.Players))
}

func showRecap(v *view.View, r Recap) []chat.Block {
	places := make([]view.Place, len(r.Podium))
	for i, p := range r.Podium {
		places[i] = view.Place{Player: p.User, Score: -p.Rank, Detail: tableview.WithTieBreaks(v, tableview.PointsAndStars(v, p.Total), p)}
	}
	blocks := slices.Concat([]chat.Block{turnout(v, r, false)}, v.Ranking(places, view.MaxOnPodium), rarestFind(v, r), tableview.LeagueRecap(v, "recap.league", r.League))
	if !r.HeldUntil.IsZero() {
		answers := v.AnswerButton("teams.answers", action.Daily, string(r.Date))
		return append(blocks, v.Note("teams.held_back", view.Moment("at", r.HeldUntil)), chat.Buttons{answers})
	}
	for _, o := range r.Rounds {
		blocks = append(blocks, v.ShowResult(o)...)
	}
	return blocks
}

// rarestFind names the first of a day's finds that may be shown.
func rarestFind(v *view.View, r Recap) []chat.Block {
	for _, find := range r.Finds {
		showable := func(o round.Overview) bool { return o.Name == find.Game && o.Cleared && !o.Words.Unwanted(find.Word) }
		at := slices.IndexFunc(r.Rounds, showable)
		if at < 0 {
			continue
		}
		finders := nameOrCount(v, find.Finders)
		return []chat.Block{v.Text("recap.rarest", v.SceneOf(r.Rounds[at]).Explained("word", find.Word), text.Span("players", finders))}
	}
	return nil
}
