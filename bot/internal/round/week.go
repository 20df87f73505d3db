package round

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// TurnedOff is the mistake of asking for a weekly game that the group does without.
func TurnedOff(name string) error {
	return reason.Mistake(reason.Reason{Code: "week.turned_off", Game: name, Fix: action.Play.With("solo", name)})
}

// countHelpElsewhere leaves a player unranked in a league's weekly puzzle if they have had help with it in another of its teams.
func (p *casualRecord) countHelpElsewhere(db store.Reader) error {
	if p.ref.Mode != Weekly || p.request.Scope.League == nil || p.stored.Spoiled || p.stored.Finished {
		return nil
	}
	others, erased, err := db.WeekElsewhere(p.stored)
	// Help that was taken here has left the others unranked, which must not count against this attempt in turn.
	sawAnswer := func(other store.CasualAttempt) bool { return other.Spoiled && !tookHelp(p.stored) }
	p.stored.Spoiled = erased || slices.ContainsFunc(others, tookHelp) || slices.ContainsFunc(others, sawAnswer)
	return err
}

func tookHelp(a store.CasualAttempt) bool {
	return slices.ContainsFunc(a.Moves, func(m store.Move) bool { return rules.Verb(m.Verb) != rules.Guess })
}
