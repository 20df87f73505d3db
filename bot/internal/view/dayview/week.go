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

// WeekTable ranks the players of a week's puzzle, and spoils nothing.
func WeekTable(v *view.View, r round.Report) chat.Reply {
	blocks := weekRanking(v, r)
	if len(r.Places) == 0 {
		blocks = append(blocks, v.Text("week.nobody"))
	}
	return v.Private(append(blocks, chat.Buttons{v.WeekButton(r.Kind, r.Week)})...)
}

func weekRanking(v *view.View, r round.Report) []chat.Block {
	lines := make([]view.Place, len(r.Places))
	for i, p := range r.Places {
		lines[i] = view.Place{Player: p.User, Score: -p.Rank}
		if i < len(r.States) {
			lines[i].Detail = v.Look(r.Overview.Ref).Summary(v.SceneOf(r.Overview), r.States[i])
		}
	}
	heading := v.Heading("week.heading", v.GameSlot("game", r.Kind), v.DateSlot(r.Week))
	return append([]chat.Block{heading}, v.Ranking(lines, len(r.States))...)
}

// ShareWeek posts a player's result in a week's puzzle or a challenge of the same game, with none of its letters.
func ShareWeek(v *view.View, user chat.ID, p round.Position) chat.Reply {
	name := v.String("challenge.heading", v.GameSlot("game", p.Name))
	if p.Mode == round.Weekly {
		name = v.WeekTitle(p)
	}
	title := []chat.Span{v.Signature(user), chat.Plain(name)}
	if p.Casual.Unranked {
		title = append(title, v.Text("share.unranked"))
	}
	return v.Public(text.Join("\n", text.Join(" · ", title...), v.Summary(p)))
}
