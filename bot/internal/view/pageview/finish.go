package pageview

import (
	"slices"
	"strconv"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Ending is a position in which its player has no more to do.
type Ending struct {
	round.Position
	Placing store.Placing
	Streak  int
}

// HasEnded reports whether a player has finished a round, or it is a channel's game that was played and is over.
func HasEnded(p round.Position) bool {
	return p.Outcome.Finished || p.Mode == round.Channel && p.Game.Revealed && p.Game.OverAt(p.Game.Now)
}

// WithFinish adds a [chat.Finish] to a position's reply, and moves the two buttons that matter most into it.
func WithFinish(v *view.View, reply chat.Reply, e Ending) chat.Reply {
	headline, won := e.headline()
	finish := chat.Finish{Headline: v.String(headline), Won: won, Figures: figures(v, e)}
	if e.Mode != round.Channel {
		finish.Summary = summary(v, e.Position)
	}
	next := v.SoloButton(v.Names(round.Solo)[0])
	if e.Mode&(round.Daily|round.Weekly) != 0 {
		next = v.Button("button.todays_puzzles", action.Daily.With())
	}
	offered := buttonsIn(slices.Concat(reply.Blocks, reply.Play.Standings))
	if i := slices.IndexFunc(offered, isShare); i >= 0 {
		finish.Buttons = chat.Buttons{offered[i]}
	}
	if i := slices.IndexFunc(offered, opensPuzzle); i >= 0 {
		next = offered[i]
	}
	finish.Buttons = append(finish.Buttons, view.Primary(next))
	if e.Mode == round.Channel && e.Game.OverAt(e.Game.Now) && len(reply.Play.Standings) > 0 {
		reply.Blocks = slices.DeleteFunc(slices.Clone(reply.Blocks), e.resultReplaces)
	}
	reply.Blocks, reply.Play.Standings = append(without(reply.Blocks, finish.Buttons), finish), without(reply.Play.Standings, finish.Buttons)
	return reply
}

// resultReplaces reports whether a block of the last position would repeat a channel game's result, or be outdated by it.
func (e Ending) resultReplaces(block chat.Block) bool {
	switch block.(type) {
	case chat.Heading, chat.Buttons:
		return false
	case chat.Ladder:
		return e.Game.Terms.Team && e.Outcome.Finished // a racer's own ladder is not in the result
	}
	return true
}

func (e Ending) headline() (id string, won bool) {
	state, solvable := e.State.(interface{ Solved() bool })
	solved, o := solvable && state.Solved(), e.Outcome
	over := e.Mode == round.Channel && e.Game.OverAt(e.Game.Now)
	switch {
	case over && e.Placing.Place == 1:
		return "finish.first", true
	case solved && e.Game.Terms.Team:
		return "finish.together", true
	case solved && o.AgainstPar && o.OverPar < 0:
		return "finish.under_par", true
	case solved && e.Mode != round.Channel && o.Points == rules.FullPoints && o.Hints == 0:
		return "finish.flawless", true
	case solved:
		return "finish.solved", true
	case over:
		return "finish.over", false
	case e.Mode != round.Channel && o.Points > 0:
		return "finish.well_played", false
	}
	return "finish.gave_up", false
}

func figures(v *view.View, e Ending) (shown chat.Figures) {
	if e.Mode != round.Channel && v.EarnsPoints(e.Ref) {
		shown = append(shown, figure(v, "finish.points", e.Outcome.Points))
	}
	// The answer to a move knows only of a streak that its own round keeps.
	if e.Mode == round.Daily && (e.Streak > 0 || len(e.Turn.Verdicts) == 0) {
		shown = append(shown, figure(v, "compare.streak", e.Streak))
	}
	if p := e.Placing; p.Place > 0 {
		shown = append(shown, chat.Figure{Label: v.String("finish.place_of", text.Number("players", p.Of)), Value: v.String("ranking.place", text.Number("place", p.Place))})
	}
	return shown
}

func figure(v *view.View, id string, n int) chat.Figure {
	return chat.Figure{Label: v.String(id), Value: strconv.Itoa(n)}
}

// isShare counts a solo's challenge, which is how a solo is shared.
func isShare(b chat.Button) bool {
	return b.Action.Command == string(action.Share) || b.Action.Command == string(action.Challenge)
}

func opensPuzzle(b chat.Button) bool {
	return b.Action.Command == string(action.Daily) || b.Action.Command == string(action.Play)
}

func buttonsIn(blocks []chat.Block) (buttons chat.Buttons) {
	for _, block := range blocks {
		row, _ := block.(chat.Buttons)
		buttons = append(buttons, row...)
	}
	return buttons
}

// without takes some buttons out of their rows.
func without(blocks []chat.Block, taken chat.Buttons) (left []chat.Block) {
	isTaken := func(b chat.Button) bool {
		return slices.ContainsFunc(taken, func(t chat.Button) bool { return t.Action.String() == b.Action.String() })
	}
	for _, block := range blocks {
		if row, ok := block.(chat.Buttons); ok {
			left = append(left, view.Row(slices.DeleteFunc(slices.Clone(row), isTaken))...)
		} else {
			left = append(left, block)
		}
	}
	return left
}
