package dayview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
	"github.com/wordbot/wordbot/bot/text"
)

// highlights is what the post keeps of a recap, a line for each: the winner, the team's place once it is final, and one story.
func highlights(v *view.View, r Recap, yesterday bool) []chat.Block {
	return slices.Concat([]chat.Block{winner(v, r, yesterday)}, tableview.OwnTeam(v, r.League), oneStory(v, r))
}

func winner(v *view.View, r Recap, yesterday bool) chat.Text {
	if len(r.Podium) == 0 {
		return turnout(v, r, yesterday)
	}
	var winners []chat.ID
	for _, p := range r.Podium {
		if p.Rank == r.Podium[0].Rank {
			winners = append(winners, p.User)
		}
	}
	id := "post.earlier_winner"
	if yesterday {
		id = "post.winner"
	}
	return v.Text(id, v.DateSlot(r.Date), text.Span("players", nameOrCount(v, winners)), text.Span("points", tableview.PointsAndStars(v, r.Podium[0].Total)))
}

// oneStory is the rarest find, or else the first line of a puzzle's result.
func oneStory(v *view.View, r Recap) []chat.Block {
	if r.Players == 0 {
		return nil
	}
	stories := rarestFind(v, r)
	for i := 0; len(stories) == 0 && i < len(r.Rounds); i++ {
		stories = v.ShowResult(r.Rounds[i])
	}
	return stories[:min(len(stories), 1)]
}

// nameOrCount names a few players, and counts more.
func nameOrCount(v *view.View, players []chat.ID) chat.Text {
	const maxNamed = 3
	if len(players) > maxNamed {
		return v.Text("unit.player", text.Count(len(players)))
	}
	return v.And(view.Each(players, v.Mention))
}
