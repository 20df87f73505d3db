package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Position is the private reply that shows where a player stands in a round, after any notes.
func (v *View) Position(p round.Position, notes ...chat.Block) chat.Reply {
	reply := v.position(p, notes...)
	reply.Play = v.describe(p)
	return reply
}

// describe gives a position as data.
func (v *View) describe(p round.Position) *chat.Play {
	play := &chat.Play{Round: p.Tag().String()}
	open := slices.Contains(p.Verbs, rules.Guess)
	if g := p.Game; p.Mode == round.Channel {
		if !g.OverAt(g.Now) {
			play.StartsIn, play.EndsIn = max(g.StartsAt.Sub(g.Now), 0), g.Deadline.Sub(g.Now)
		}
		play.TooLate = g.TooLate
		open = open && play.StartsIn == 0 && play.EndsIn > 0
	}
	if open {
		play.Guess, play.Input = moveAction(rules.Guess, p.Ref).String(), v.Look(p.Ref).Input(v.sceneOf(p), p.State)
		if v.OnPage {
			play.Controls = v.fixedControls(p, play.Input)
		}
		if p.Advice.Code != "" {
			play.Advice = v.Reason(p.Advice)
		}
	} else if p.Outcome.Finished && v.OnPage {
		play.Final = v.Look(p.Ref).Input(v.sceneOf(p), p.State)
	}
	if review := v.Look(p.Ref).Review; review != nil && v.OnPage && (p.Outcome.Finished || p.Ended()) {
		play.Review = review(v.sceneOf(p), p.State)
	}
	for _, verdict := range p.Turn.Verdicts {
		if verdict.Reason.Code != "" {
			play.Verdicts = append(play.Verdicts, chat.Verdict{Kind: verdictKind(verdict), Text: v.Reason(verdict.Reason)})
		}
	}
	return play
}

func verdictKind(verdict rules.Verdict) chat.VerdictKind {
	switch {
	case verdict.Ruling == rules.Repeated, verdict.Ruling == rules.Unchanged:
		return chat.VerdictRepeated
	case verdict.Ruling == rules.TooSoon, verdict.Ruling == rules.Paused:
		return chat.VerdictWait
	case verdict.Refused():
		return chat.VerdictRefused
	case verdict.Record.Verb != rules.Guess:
		return chat.VerdictRemark
	case verdict.Bonus:
		return chat.VerdictBonus
	}
	return chat.VerdictAccepted
}

// position is [View.Position] as text.
func (v *View) position(p round.Position, notes ...chat.Block) chat.Reply {
	var heading chat.Heading
	var status chat.Text
	var next chat.Buttons
	switch game := v.GameSlot("game", p.Name); p.Mode {
	case round.Channel:
		return v.gamePosition(p)
	case round.Daily:
		heading, status, next = v.Heading("daily.heading", game, v.DateSlot(p.Date())), v.dayStatus(p), v.afterDaily(p)
	case round.Earlier:
		heading, status, next = v.Heading("daily.heading", game, v.DateSlot(p.Date())), v.earlierStatus(p), v.afterEarlier(p)
	case round.Weekly:
		heading, status, next = chat.Heading(v.WeekTitle(p)), v.weekStatus(p), v.afterWeek(p)
	case round.Solo:
		heading, status, next = v.Heading("solo.heading", game), v.soloStatus(p), v.afterSolo(p)
	default:
		heading, status, next = v.Heading("challenge.heading", game), v.challengeStatus(p), v.afterSolo(p)
	}
	return v.inPlay(p, slices.Concat(
		[]chat.Block{heading}, notes, v.remarks(p), v.showPosition(p),
		v.whyNoAnswer(p.Cleared || !p.Outcome.Finished), Footnote(status), v.moveButtons(p), Row(append(next, v.suggestButton(p)...)),
	)...)
}

// GameEntry words one of the entries that each channel game has, such as its title.
func (v *View) GameEntry(c round.Clock, entry string) string {
	key := c.Kind
	if pick := v.Look(c.Ref()).Section; pick != nil {
		key = pick(c.Terms)
	}
	return v.String(key + entry)
}

func (v *View) gamePosition(p round.Position) chat.Reply {
	g := p.Game
	if solvedTogether := g.Terms.Over && p.Outcome.Finished; g.TooLate && !solvedTogether {
		return v.Replacing(append([]chat.Block{v.Text("game.over", v.GameSlot("game", g.Kind))}, v.Rematch(g.Game)...)...)
	}
	blocks := append([]chat.Block{chat.Heading(v.GameTitle(g.Clock))}, v.remarks(p)...)
	position := v.showPosition(p)
	switch {
	case g.OverAt(g.Now):
		blocks = append(append(blocks, position...), v.Note("game.just_ended"))
	case g.Now.Before(g.StartsAt):
		show := Primary(v.Button("button.show_puzzle", OpenAction(p.Ref)))
		blocks = append(blocks, v.Text("game.appears_in", v.DurationSlot("wait", g.StartsAt.Sub(g.Now))), chat.Buttons{show})
	default:
		left := v.Note("game.time_left", v.DurationSlot("time", g.Deadline.Sub(g.Now)))
		return v.inPlay(p, slices.Concat(blocks, position, []chat.Block{left}, v.moveButtons(p), Row(v.suggestButton(p)))...)
	}
	return v.dialog(blocks...)
}

// GameTitle returns the title of a channel's game.
func (v *View) GameTitle(c round.Clock) string { return v.GameEntry(c, ".title") }

// Rematch offers the same game again, unless it was a round of a night.
func (v *View) Rematch(g store.Game) []chat.Block {
	if g.Night.ID != "" {
		return nil
	}
	return Row(chat.Buttons{Primary(v.Button("button.rematch", action.Play.With(g.Kind, g.Options)))})
}
