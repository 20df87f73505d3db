package privatehunt

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/boards"
	"github.com/wordbot/wordbot/solver/grid"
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
	if !s.Puzzle.IsEveryday(m.Word) {
		return rules.Accept(m, reason.Reason{Code: "hunt.bonus_word", Word: m.Word})
	}
	verdict := rules.Accept(m, reason.Reason{Code: "word.accepted", Word: m.Word})
	verdict.Halts = s.Needs(Master) == 1
	return verdict
}

// hint first says where a word starts, then gives it. Asking again is free.
func (s State) hint(m rules.Move) rules.Verdict {
	m.Word = s.Left()[0]
	given := 0
	for _, word := range s.hinted {
		if word == m.Word {
			given++
		}
	}
	word := reason.Reason{Code: "hunt.hint.word", Word: m.Word}
	switch path := s.Puzzle.Path(m.Word); {
	case given == 0 && path != nil:
		return rules.Accept(m, s.whereToLook(m.Word, path[0]))
	case given <= 1:
		return rules.Accept(m, word)
	}
	return rules.Rule(rules.Remark, word)
}

func (s State) whereToLook(word string, start grid.Cell) reason.Reason {
	return reason.Reason{
		Code: "hunt.hint.start", Count: utf8.RuneCountInString(word),
		Other: s.Puzzle.Tiles[start.Row][start.Col], Row: start.Row + 1, Column: start.Col + 1,
	}
}
