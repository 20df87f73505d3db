package boards

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// PrivateState is one player's progress on a board that they have to themselves.
type PrivateState interface {
	Finished() bool
	// JudgeGuess and JudgeHint are called only before the player has finished.
	JudgeGuess(Lookup, rules.Move) rules.Verdict
	JudgeHint(rules.Move) rules.Verdict
}

// Private is the part of a [rules.Position] that the games on such a board share.
type Private[S PrivateState] struct {
	rules.Roster[S]
	// IfFinished and IfUndo are the game's own refusals of a move after the end, and of an undo.
	IfFinished, IfUndo reason.Code
}

// RefereeOn implements [rules.Position.Referee] for the hunt that says which words count.
func (p *Private[S]) RefereeOn(ctx context.Context, lex *lexicon.Lexicon, hunt puzzle.Hunt, a rules.Action) (rules.Referee, error) {
	lookup, err := NewLookup(ctx, lex, hunt, a.Words)
	fitting := func() int {
		if p.Get(a.Player).Finished() {
			return 0
		}
		return lookup.OnBoard()
	}
	return rules.Referee{Fitting: fitting, Judge: func(m rules.Move) rules.Verdict { return p.judge(lookup, m) }}, err
}

func (p *Private[S]) judge(lookup Lookup, m rules.Move) rules.Verdict {
	switch s := p.Get(m.Player); {
	case s.Finished():
		refusal := rules.Rule(rules.Illegal, reason.Reason{Code: p.IfFinished})
		refusal.Halts = true
		return refusal
	case m.Verb == rules.GiveUp:
		return rules.Accept(m, reason.Reason{})
	case m.Verb == rules.Hint:
		return s.JudgeHint(m)
	case m.Verb == rules.Undo:
		return rules.Rule(rules.Illegal, reason.Reason{Code: p.IfUndo})
	default:
		return s.JudgeGuess(lookup, m)
	}
}

// Verbs implements [rules.Position].
func (p *Private[S]) Verbs(player rules.Player) []rules.Verb {
	if p.Get(player).Finished() {
		return nil
	}
	return []rules.Verb{rules.Guess, rules.Hint, rules.GiveUp}
}

// Terms implements [rules.Position].
func (*Private[S]) Terms() rules.Terms { return rules.Terms{} }
