package round

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// meetElsewhere decides whether an unfinished attempt at a league's puzzle counts for its team, which it does only
// where its player opened that date first. It returns what they have done with that puzzle in the league's other groups.
func (d *dailyRecord) meetElsewhere(tx *store.Tx) (store.Elsewhere, error) {
	if d.day.League == "" || d.attempt.Finished {
		return store.Elsewhere{}, nil
	}
	own := &d.attempt
	others, err := tx.Elsewhere(d.day.League, *own)
	own.Elsewhere = own.Elsewhere || others.Erased || slices.ContainsFunc(others.Attempts, func(other store.Attempt) bool {
		cameFirst := !other.Elsewhere && (own.OpenedAt.IsZero() || !other.OpenedAt.After(own.OpenedAt))
		// A ladder that ends over par is shown the par ladder.
		return cameFirst || other.Kind == own.Kind && (sawAnswer(other) || other.Finished && other.OverPar > 0)
	})
	others.Attempts = slices.DeleteFunc(others.Attempts, func(other store.Attempt) bool { return other.Kind != own.Kind })
	return others, err
}

func sawAnswer(a store.Attempt) bool {
	return a.Spoiled || slices.ContainsFunc(a.Moves, func(m store.Move) bool { return rules.Verb(m.Verb) == rules.GiveUp })
}

// countHelp makes the attempt pay for the hints and the answers that its player had in other groups.
func (d *dailyRecord) countHelp(others store.Elsewhere, at time.Time) {
	own := &d.attempt
	own.Spoiled = own.Spoiled || others.Erased || slices.ContainsFunc(others.Attempts, sawAnswer)
	for _, other := range others.Attempts {
		// The same hint in two groups counts once.
		counted := map[rules.Move]int{}
		for _, hint := range d.hintsIn(own.Moves, at) {
			counted[hint]++
		}
		for _, hint := range d.hintsIn(other.Moves, at) {
			counted[hint]--
			if counted[hint] < 0 {
				d.apply(hint)
				own.Moves = append(own.Moves, toStore([]rules.Move{hint})...)
			}
		}
	}
}

// hintsIn returns the hints among some moves, each as it is stored if it is carried over at a time.
func (d *dailyRecord) hintsIn(moves []store.Move, at time.Time) (hints []rules.Move) {
	for _, m := range moves {
		switch rules.Verb(m.Verb) {
		case rules.Hint, rules.HintElsewhere:
			hints = append(hints, rules.Move{Player: d.player(), Verb: rules.HintElsewhere, Word: m.Word, At: at})
		case rules.FreeHint:
			hints = append(hints, rules.Move{Player: d.player(), Verb: rules.FreeHint, Word: m.Word, At: at})
		default:
		}
	}
	return hints
}
