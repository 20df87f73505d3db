package privatehunt

import (
	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

func (s State) judge(lookup boards.Lookup, m rules.Move) rules.Verdict {
	switch {
	case s.Finished():
		refusal := rules.Rule(rules.Illegal, reason.Reason{Code: "hunt.finished"})
		refusal.Halts = true
		return refusal
	case m.Verb == rules.GiveUp:
		return rules.Accept(m, reason.Reason{})
	case m.Verb == rules.Hint:
		return s.hint(m)
	case m.Verb == rules.Undo:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "hunt.nothing_to_undo"})
	case s.has(m.Word):
		return rules.Rule(rules.Repeated, reason.Reason{Code: "board.found_already", Word: m.Word})
	}
	if verdict, refused := lookup.Refuse(m.Word); refused {
		return verdict
	}
	verdict := rules.Accept(m, reason.Reason{Code: "word.accepted", Word: m.Word})
	switch verdict.Bonus = !s.Puzzle.IsEveryday(m.Word); {
	case !verdict.Bonus:
		verdict.Halts = s.Needs(Master) == 1
	case s.BonusesToFreeHint() == 1:
		verdict.Reason.Code = "hunt.bonus_earns_hint"
	default:
		verdict.Reason.Code = "hunt.bonus_word"
	}
	return verdict
}
