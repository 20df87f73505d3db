package spoiler

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// ClearPosition lets a finished round show its player the answer, unless that reveals another live one.
func (g *Guard) ClearPosition(ctx context.Context, sc *scope.Scope, p *round.Position) error {
	if !p.Outcome.Finished {
		return nil
	}
	other, err := g.revealed(ctx, sc, p.Ref, p.State)
	p.Cleared = other == nil
	return err
}

// ClearResult lets a round's result show the answer, unless that reveals another live one.
func (g *Guard) ClearResult(ctx context.Context, sc *scope.Scope, o *round.Overview) error {
	other, err := g.revealed(ctx, sc, o.Ref, o.State)
	o.Cleared = other == nil
	return err
}

// CheckHint returns a mistake if a hint in a round would be one in another live round too.
func (g *Guard) CheckHint(ctx context.Context, sc *scope.Scope, p round.Position) error {
	if !slices.Contains(p.Verbs, rules.Hint) {
		return nil
	}
	other, err := g.revealed(ctx, sc, p.Ref, p.State)
	if other != nil {
		return reason.Mistake(reason.Reason{Code: "spoiler.hint", Game: other.Name})
	}
	return err
}

// revealed returns another live round that a round's answer would give away, or nil.
func (g *Guard) revealed(ctx context.Context, sc *scope.Scope, own round.Ref, state rules.State) (*live, error) {
	found, err := g.find(ctx, sc, newSubject(state.Subject()).reveals)
	if i := slices.IndexFunc(found, func(other live) bool { return other.Ref != own || other.foreign }); i >= 0 {
		return &found[i], err
	}
	return nil, err
}
