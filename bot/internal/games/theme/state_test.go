package theme

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestAHintAsksForNoMoreWordsThanAreLeft(t *testing.T) {
	t.Parallel()
	// The player finds some words, and takes each hint that they earn. UDAL and WOST are rare, and so not spare.
	for _, c := range []struct {
		spare, found, earning string
		asked                 int
	}{
		{"", "", "", 0},
		{"", "udal", "", 0},
		{"lake", "udal", "", 1},
		{"lake", "udal wost", "", 1},
		{"lake", "udal lake", "lake", 0},
		{"lake mile", "", "", 2},
		{"lake mile", "lake udal wost", "wost", 1},
		{"lake mile tack neck", "lake mile tack", "tack", 1},
		{"lake mile tack neck", "lake mile tack neck", "tack neck", 0},
		{"lake mile tack neck", "udal wost lake", "lake", 3},
	} {
		s := State{Puzzle: Puzzle{Words: []string{"helmet"}, Spare: strings.Fields(c.spare)}}
		var earning []string
		for word := range strings.FieldsSeq(c.found) {
			earns := s.earnsHint(word)
			if s.apply(rules.Move{Verb: rules.Guess, Word: word}); earns {
				earning = append(earning, word)
				s.apply(s.JudgeHint(rules.Move{Verb: rules.Hint}).Record)
			}
		}
		if s.WordsToHint() != c.asked || s.canHint() != (c.asked == 0) || strings.Join(earning, " ") != c.earning || s.HintsTaken() != len(earning) {
			t.Errorf("%+v: asks for %d, after %d hints from %v", c, s.WordsToHint(), s.HintsTaken(), earning)
		}
	}
}

func TestSpareWordsAreEverydayAndCountEvenOnceDenied(t *testing.T) {
	t.Parallel()
	lex := lexicon.English()
	made, err := ownPuzzle(t.Context(), lex, seeded(1), ownExample)
	unfit := func(word string) bool {
		return made.asksFor(word) || !lex.IsEveryday(word) || countLetters(word) < minOtherLetters
	}
	if err != nil || !slices.Contains(made.Spare, "gold") || slices.ContainsFunc(made.Spare, unfit) {
		t.Fatal(made.Spare, err)
	}
	var p position
	p.Fresh.Puzzle = made
	guess := rules.Action{Verb: rules.Guess, Words: []string{"gold"}}
	referee, err := p.Referee(t.Context(), lex.Amend(nil, guess.Words), guess)
	if err != nil || referee.Judge(guess.Moves()[0]).Refused() {
		t.Error("GOLD does not count", err)
	}
}
