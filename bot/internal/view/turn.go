package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/text"
)

// maxRefusalsShown keeps the answer to a long guess short.
const maxRefusalsShown = 5

// feedback tells the player what became of each part of their action.
func (v *View) feedback(turn rules.Turn) []chat.Block {
	var accepted []chat.Text
	var back, remarks []chat.Block
	refusals := 0
	for _, verdict := range turn.Verdicts {
		switch {
		case verdict.Reason.Code == "" || verdict.Ruling == rules.Unchanged && len(turn.Verdicts) > 1:
		case verdict.Refused():
			refusals++
			if refusals <= maxRefusalsShown {
				remarks = append(remarks, v.Text("turn.refused", text.Span("why", v.Reason(verdict.Reason))))
			}
		case verdict.Record.Verb == rules.Guess:
			accepted = append(accepted, v.Reason(verdict.Reason))
		case verdict.Record.Verb == rules.Undo:
			// The undo has taken back the words before it.
			back, accepted = []chat.Block{v.Reason(verdict.Reason)}, nil
		default:
			remarks = append(remarks, v.remark(verdict.Reason))
		}
	}
	if refusals > maxRefusalsShown {
		remarks = append(remarks, v.Note("turn.more_refused", text.Count(refusals-maxRefusalsShown)))
	}
	if turn.Unplayed > 0 {
		remarks = append(remarks, v.Note("turn.unplayed", text.Count(turn.Unplayed)))
	}
	if accepted != nil {
		back = append(back, v.Text("turn.accepted", text.Span("words", text.Join(", ", accepted...))))
	}
	return append(back, remarks...)
}

// Reaction marks a guess that was typed in a thread.
func Reaction(turn rules.Turn) chat.Reaction {
	switch {
	case len(turn.Verdicts) == 0:
		return chat.NoReaction
	case len(turn.Moves()) > 0:
		return chat.Accepted
	}
	switch verdictKind(turn.Verdicts[0]) {
	case chat.VerdictRepeated:
		return chat.Repeated
	case chat.VerdictWait:
		return chat.TooSoon
	default:
		return chat.Refused
	}
}

// remarks tells the player what became of their action, and repeats a hint that is still of use.
func (v *View) remarks(p round.Position) []chat.Block {
	if slices.ContainsFunc(p.Turn.Verdicts, func(verdict rules.Verdict) bool { return verdict.Reason.Code == p.Advice.Code }) {
		return v.feedback(p.Turn)
	}
	return append(v.feedback(p.Turn), v.advice(p)...)
}

func (v *View) advice(p round.Position) []chat.Block {
	if p.Advice.Code == "" {
		return nil
	}
	return []chat.Block{v.remark(p.Advice)}
}

// inPlay is the reply that shows a position in which the player may be able to move.
func (v *View) inPlay(p round.Position, blocks ...chat.Block) chat.Reply {
	reply := v.dialog(blocks...)
	if slices.Contains(p.Verbs, rules.Guess) {
		reply.Summary = append(v.Look(p.Ref).Brief(v.sceneOf(p), p.State), v.advice(p)...)
	}
	return reply
}
