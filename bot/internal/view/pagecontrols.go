package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// fixedControls returns the page's buttons. One that comes and goes would move the others under a finger.
func (v *View) fixedControls(p round.Position, input chat.Input) (controls []chat.Control) {
	for _, verb := range []rules.Verb{rules.Undo, rules.Hint, rules.GiveUp} {
		control := chat.Control{Label: v.String("verb." + string(verb))}
		if slices.Contains(p.Verbs, verb) {
			control.Action = moveAction(verb, p.Ref)
		} else if verb != rules.Undo || input.Rungs == nil {
			continue
		}
		if cost := v.Look(p.Ref).HintCost; verb == rules.Hint && cost != nil {
			control.Note = cost(v.sceneOf(p), p.State)
		}
		controls = append(controls, control)
	}
	if p.Personal {
		return controls
	}
	suggest := chat.Control{Label: v.String("control.suggest"), ForVerdict: true}
	if word := suggestible(p); word != "" {
		suggest.Action, suggest.Note = action.Suggest.With(word), strings.ToUpper(word)
	}
	return append(controls, suggest)
}
