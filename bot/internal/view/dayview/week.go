package dayview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// NewWeek is what only a week's first post has.
type NewWeek struct {
	// Last holds how the puzzles of the week before went.
	Last []round.Report
}

func weekButtons(v *view.View, day Day) chat.Buttons {
	return view.Each(day.Weekly, func(o round.Overview) chat.Button { return v.WeekButton(o.Name, day.Date) })
}

func titleSlot(o round.Overview) text.Slot { return text.Plain("title", o.State.Subject().Title) }

// weekNews has a line for each of the week's puzzles, and one for those who solved each of last week's.
func weekNews(v *view.View, day Day, week *NewWeek) (lines []chat.Block) {
	if week == nil {
		return nil
	}
	for _, o := range day.Weekly {
		lines = append(lines, v.Text("week.opens", v.GameSlot("game", o.Name), titleSlot(o)))
	}
	for _, last := range week.Last {
		lines = append(lines, solvedBy(v, last))
	}
	return lines
}

// solvedBy names those who solved a week's puzzle, the ones with the fewest hints first.
func solvedBy(v *view.View, r round.Report) chat.Text {
	solvers := slices.DeleteFunc(slices.Clone(r.Places), func(p standings.Place) bool { return p.Points < rules.FullPoints })
	if len(solvers) == 0 {
		return v.Text("week.unsolved", titleSlot(r.Overview))
	}
	named := view.Each(solvers[:min(len(solvers), view.MaxRanked)], func(p standings.Place) chat.Span { return v.Mention(p.User) })
	if more := len(solvers) - len(named); more > 0 {
		named = append(named, v.Text("week.more", text.Count(more)))
	}
	return v.Text("week.solved_by", titleSlot(r.Overview), text.Span("players", v.And(named)))
}

// weekResult ranks a closed week's players, and shows its answer if the guard has cleared that.
func weekResult(v *view.View, r round.Report) []chat.Block {
	lines := make([]view.Place, len(r.Places))
	for i, p := range r.Places {
		if lines[i] = (view.Place{Player: p.User, Score: -p.Rank}); i < len(r.States) {
			lines[i].Detail = v.Look(r.Overview.Ref).Summary(v.SceneOf(r.Overview), r.States[i])
		}
	}
	heading := v.Heading("week.heading", v.GameSlot("game", r.Kind), v.DateSlot(r.Week))
	return slices.Concat([]chat.Block{heading}, v.Ranking(lines, len(r.States)), v.ShowResult(r.Overview))
}

// ShareWeek posts a player's result in a week's puzzle, with none of its letters.
func ShareWeek(v *view.View, user chat.ID, p round.Position) chat.Reply {
	title := []chat.Span{v.Signature(user), chat.Plain(v.WeekTitle(p))}
	if p.Casual.Unranked {
		title = append(title, v.Text("share.unranked"))
	}
	return v.Public(text.Join("\n", text.Join(" · ", title...), v.Summary(p)))
}
