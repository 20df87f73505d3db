package spoiler

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// unchosen holds the modes whose puzzles the calendar brings.
const unchosen = round.Daily | round.Weekly

// ClearPosition lets a finished round show its player the answer, unless that reveals another live one.
// In chat, the answer to a channel's game is in its result alone.
func (g *Guard) ClearPosition(ctx context.Context, sc *scope.Scope, p *round.Position) error {
	if reviewed := sc.OnPage && p.Ended(); !p.Outcome.Finished && !reviewed {
		if len(p.State.Subject().Ends) > 0 { // only a ladder shows a meaning during play
			p.Live = g.dailies(sc)
		}
		return nil
	}
	other, all, err := g.revealedTo(ctx, sc, *p)
	p.Cleared, p.Live = other == nil, all
	return err
}

// ClearResult lets a round's result show the answer, unless that reveals another live one of its server or workspace.
func (g *Guard) ClearResult(ctx context.Context, sc *scope.Scope, o *round.Overview) error {
	other, all, err := g.revealed(ctx, sc, "", o.Ref, o.State)
	o.Cleared, o.Live = other == nil, all
	return err
}

// CheckHint returns a mistake if a hint in a round would be one in another live round too.
func (g *Guard) CheckHint(ctx context.Context, sc *scope.Scope, p round.Position) error {
	if !slices.Contains(p.Verbs, rules.Hint) {
		return nil
	}
	other, _, err := g.revealedTo(ctx, sc, p)
	if other != nil && InOtherChannel(other.group, sc.Group) {
		return reason.Mistake(reason.Reason{Code: "spoiler.refused_channel"})
	} else if other != nil {
		return reason.Mistake(reason.Reason{Code: "spoiler.hint", Game: other.Name})
	}
	return err
}

// revealedTo is [Guard.revealed] for a player's position. They can pick any closed week, and
// one with the title of a live puzzle in another group shares words with it.
func (g *Guard) revealedTo(ctx context.Context, sc *scope.Scope, p round.Position) (_ *live, all []rules.Subject, _ error) {
	if p.Mode != round.Weekly || !p.Casual.Closed {
		return g.revealed(ctx, sc, sc.Sender.User, p.Ref, p.State)
	}
	title := p.State.Subject().Title
	found, err := g.find(ctx, sc, sc.Sender.User, noting(&all, func(other subject) bool { return other.Title == title }))
	if i := slices.IndexFunc(found, func(other live) bool { return other.Name == p.Name }); i >= 0 {
		return &found[i], all, err
	}
	return nil, all, err
}

// revealed returns another live round that a round's answer would give away, or nil, and the subjects of all the live rounds.
func (g *Guard) revealed(ctx context.Context, sc *scope.Scope, player chat.ID, own round.Ref, state rules.State) (_ *live, all []rules.Subject, err error) {
	reveals := noting(&all, newSubject(state.Subject()).reveals)
	var found []live
	if own.Mode&unchosen != 0 {
		// Nobody chooses a daily, so it is only chance if it is like another group's or club's puzzle, or another game's.
		found, err = g.findOwn(ctx, sc, reveals)
		found = slices.DeleteFunc(found, func(other live) bool { return other.Mode&unchosen != 0 && other.Name != own.Name })
	} else {
		found, err = g.find(ctx, sc, player, reveals)
	}
	if i := slices.IndexFunc(found, func(other live) bool { return !other.is(sc, own) }); i >= 0 {
		return &found[i], all, err
	}
	return nil, all, err
}

// is reports whether l is one of a scope's own rounds. A league's daily is the same round in each
// of its groups that has it open, since help that is taken in one counts in all.
func (l live) is(sc *scope.Scope, own round.Ref) bool {
	if day := sc.OpenDay(); own.Mode == round.Daily && day != nil && day.League != "" && day.Date == own.Date() {
		return l.Ref == own && l.league == day.League
	}
	return l.Ref == own && l.league == "" && l.group == sc.Group
}

// CheckNewRound returns a mistake if starting a round on a position would spoil a live puzzle.
// The command is what follows /play, such as "solo hunt", and chosen is set if a player chose the puzzle.
func (g *Guard) CheckNewRound(ctx context.Context, sc *scope.Scope, mode round.Mode, command string, position rules.Position, chosen bool) error {
	own := newSubject(position.Subject())
	spoils := func(other subject) bool {
		// The bot's puzzles of one title share words. A player's own words spoil nothing until they are posted.
		return own.overlaps(other) || !chosen && own.Title != "" && own.Title == other.Title || mode != round.Solo && own.repeats(other)
	}
	near, err := g.find(ctx, sc, sc.Sender.User, func(other subject) bool { return own.touches(other) || spoils(other) })
	for _, other := range near {
		overlaps := spoils(other.subject)
		switch {
		case overlaps && InOtherChannel(other.group, sc.Group):
			return reason.Mistake(reason.Reason{Code: "play.spoils_channel", Detail: command})
		case other.group != sc.Group:
			if overlaps {
				return reason.Mistake(reason.Reason{Code: "play.spoils_elsewhere", Detail: command})
			}
		case other.Mode == round.Weekly && overlaps:
			return reason.Mistake(reason.Reason{Code: "play.spoils_week", Game: other.Name, Detail: command})
		case other.Mode&unchosen != 0 && (overlaps || mode != round.Solo):
			return reason.Mistake(reason.Reason{Code: "play.spoils_daily", Detail: command})
		case overlaps && other.Mode == round.Challenge:
			return reason.Mistake(reason.Reason{Code: "play.spoils_challenge", At: other.deadline, Distant: true, Detail: command})
		case overlaps && (mode != round.Channel || !canShare(position.Terms(), other.terms)):
			return reason.Mistake(reason.Reason{Code: "play.spoils_game", Game: other.Name, At: other.deadline, Detail: command})
		}
	}
	return err
}

// canShare reports whether two games can be played on one puzzle. They cannot if either is a
// team's, whose moves the channel is shown, or if just one of them takes guesses in public.
func canShare(a, b rules.Terms) bool {
	return !a.Team && !b.Team && a.Open == b.Open
}
