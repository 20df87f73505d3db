package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// Position is the private reply that shows where a player stands in a round, after any notes.
func (v *View) Position(p round.Position, notes ...chat.Block) chat.Reply {
	reply := v.position(p, notes...)
	reply.Play = v.play(p)
	return reply
}

// play gives a position as data.
func (v *View) play(p round.Position) *chat.Play {
	play := &chat.Play{Round: p.Tag()}
	open := slices.Contains(p.Verbs, rules.Guess)
	if g := p.Game; p.Mode == round.Channel {
		if !g.OverAt(g.Now) {
			play.StartsIn, play.EndsIn = max(g.StartsAt.Sub(g.Now), 0), g.Deadline.Sub(g.Now)
		}
		open = open && play.StartsIn == 0 && play.EndsIn > 0
	}
	if open {
		play.Guess, play.Input = moveCommand(rules.Guess, p.Ref), v.look(p.Ref).Input(v.sceneOf(p), p.State)
		if p.Advice.Code != "" {
			play.Advice = v.Reason(p.Advice)
		}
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

// Standings is what a game's channel has been told of its players: the scoreboard, and at the end the result.
func (v *View) Standings(b round.Broadcast, ended bool) []chat.Block {
	if ended {
		return v.Result(b).Blocks
	}
	return v.show(v.look(b.Ref()).Scoreboard, b.Overview)
}
