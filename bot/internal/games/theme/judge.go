package theme

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// JudgeGuess implements [boards.PrivateState].
func (s State) JudgeGuess(lookup boards.Lookup, m rules.Move) rules.Verdict {
	switch {
	case slices.Contains(s.Found(), m.Word) || slices.Contains(s.Others, m.Word):
		return rules.Rule(rules.Repeated, reason.Reason{Code: "board.found_already", Word: m.Word})
	case s.asksFor(m.Word):
		verdict := rules.Accept(m, reason.Reason{Code: "word.accepted", Word: m.Word})
		verdict.Halts = len(s.Left()) == 1
		return verdict
	}
	if countLetters(m.Word) < minOtherLetters { // a member's own words may be as short
		return rules.Rule(rules.Illegal, reason.Reason{Code: "theme.short_other", Word: m.Word, Limit: minOtherLetters})
	}
	if verdict, refused := lookup.Refuse(m.Word); refused {
		return verdict
	}
	verdict := rules.Accept(m, reason.Reason{Code: "theme.other_word", Word: m.Word})
	verdict.Bonus = true
	if s.earnsHint(m.Word) {
		verdict.Reason.Code = "theme.other_earns_hint"
	}
	return verdict
}

// JudgeHint first marks a word's tiles, and then gives their order. A third would tell no more, so it costs nothing.
func (s State) JudgeHint(m rules.Move) rules.Verdict {
	word, told := s.hinted()
	switch {
	case told == itsOrder:
		return rules.Rule(rules.Remark, advice(word, told))
	case !s.canHint():
		return rules.Rule(rules.Remark, reason.Reason{Code: "theme.hint.unearned", Count: s.WordsToHint(), Limit: minOtherLetters})
	}
	m.Word = word
	return rules.Accept(m, advice(word, told+1))
}

func advice(word string, told clue) reason.Reason {
	codes := [...]reason.Code{itsTiles: "theme.hint.tiles", itsOrder: "theme.hint.order"}
	return reason.Reason{Code: codes[told], Count: countLetters(word)}
}
