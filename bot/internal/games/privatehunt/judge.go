package privatehunt

import (
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// JudgeGuess implements [boards.PrivateState].
func (s State) JudgeGuess(lookup boards.Lookup, m rules.Move) rules.Verdict {
	if s.has(m.Word) {
		return rules.Rule(rules.Repeated, reason.Reason{Code: "board.found_already", Word: m.Word})
	}
	if verdict, refused := lookup.Refuse(m.Word); refused {
		return verdict
	}
	verdict := rules.Accept(m, reason.Reason{Code: "word.accepted", Word: m.Word})
	verdict.Bonus = !s.Puzzle.IsEveryday(m.Word)
	switch {
	case !verdict.Bonus:
		verdict.Halts = s.Needs(Master) == 1
	case s.BonusesToFreeHint() == 1:
		verdict.Reason.Code = "hunt.bonus_earns_hint"
	default:
		verdict.Reason.Code = "hunt.bonus_word"
	}
	return verdict
}

// BonusesPerHint is how many bonus words earn a free hint.
const BonusesPerHint = 3

// FreeHints counts the free hints that are earned and not yet used.
func (s State) FreeHints() int { return len(s.Bonus)/BonusesPerHint - len(s.hintedFree) }

// BonusesToFreeHint returns how many more bonus words earn the next free hint.
func (s State) BonusesToFreeHint() int { return BonusesPerHint - len(s.Bonus)%BonusesPerHint }

// NextHintIsFree reports whether a free hint can be spent.
func (s State) NextHintIsFree() bool { return s.FreeHints() > 0 && len(s.unhinted()) > 0 }

// NextHintGivesWord reports whether the next hint in an unfinished hunt names a word.
func (s State) NextHintGivesWord() bool { return !s.NextHintIsFree() && s.hintsAbout(s.Left()[0]) > 0 }

func (s State) unhinted() []string {
	return slices.DeleteFunc(s.Left(), func(word string) bool { return s.hintsAbout(word) > 0 })
}

// JudgeHint spends a free hint on the longest word that has had none. Otherwise it first says
// where the longest word left starts, then gives it. Asking again stores nothing.
func (s State) JudgeHint(m rules.Move) rules.Verdict {
	if s.NextHintIsFree() {
		m.Verb, m.Word = rules.FreeHint, s.unhinted()[0]
		return rules.Accept(m, s.whereToLook(m.Word, true))
	}
	m.Word = s.Left()[0]
	switch s.hintsAbout(m.Word) {
	case 0:
		return rules.Accept(m, s.whereToLook(m.Word, false))
	case 1:
		return rules.Accept(m, giveAway(m.Word))
	}
	return rules.Rule(rules.Remark, giveAway(m.Word))
}

func (s State) advice() reason.Reason {
	if s.Finished() {
		return reason.Reason{}
	}
	word := s.lastHinted
	if word == "" || s.has(word) {
		word = s.Left()[0]
	}
	switch s.hintsAbout(word) {
	case 0:
		return reason.Reason{}
	case 1:
		return s.whereToLook(word, slices.Contains(s.hintedFree, word))
	default:
		return giveAway(word)
	}
}

func (s State) hintsAbout(word string) (count int) {
	for _, hinted := range slices.Concat(s.hinted, s.hintedFree) {
		if hinted == word {
			count++
		}
	}
	return count
}

func giveAway(word string) reason.Reason { return reason.Reason{Code: "hunt.hint.word", Word: word} }

func (s State) whereToLook(word string, free bool) reason.Reason {
	path := s.Puzzle.Path(word)
	if path == nil {
		return giveAway(word)
	}
	start := reason.Reason{
		Code: "hunt.hint.start", Count: utf8.RuneCountInString(word),
		Other: s.Puzzle.Tiles[path[0].Row][path[0].Col], Row: path[0].Row + 1, Column: path[0].Col + 1,
	}
	if free {
		start.Code = "hunt.hint.free_start"
	}
	return start
}
