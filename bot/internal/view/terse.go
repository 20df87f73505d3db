package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// isRegular reports whether the sender kept a streak before today. The scope has that, so it costs no statement.
func isRegular(sc *scope.Scope) bool {
	kept := sc.Sender.Streak
	return kept.Length > 1 || kept.Length == 1 && kept.Date < sc.Live()
}

// Tersely returns the view that leaves out rules and how-to.
func (v *View) Tersely() *View {
	terse := *v
	terse.Terse = true
	return &terse
}

// Explains reports whether the rules are to be shown: to somebody new, until their first move.
func (s Scene) Explains() bool { return !s.Terse && !s.Begun }

// answersMove reports whether a position is the answer to a move in the chat. The page keeps its text still while a player moves.
func (v *View) answersMove(p round.Position) bool { return !v.OnPage && len(p.Turn.Verdicts) > 0 }

// RulesButton leads to the help on a round's game.
func (v *View) RulesButton(ref round.Ref) chat.Button {
	topic := string(action.Daily)
	if ref.Mode == round.Channel || !slices.Contains(v.Names(round.Daily), ref.Name) {
		topic = ref.Name
	}
	return v.Button("button.rules", action.Help.With(topic))
}

// terseHints has the hints that do not go on to say what another hint does.
var terseHints = map[reason.Code]reason.Code{
	"ladder.hint.pattern": "terse.pattern_hint", "hunt.hint.start": "terse.start_hint", "hunt.hint.free_start": "terse.free_hint",
}

// remark is [View.Reason] for what may be a hint.
func (v *View) remark(r reason.Reason) chat.Text {
	if code, found := terseHints[r.Code]; found && v.Terse {
		r.Code = code
	}
	return v.Reason(r)
}
