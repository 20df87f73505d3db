package puzzle

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestEveryLanguageHasAGrimList(t *testing.T) {
	for language, lists := range listsByLanguage() {
		if len(lists.neverAsked) == 0 || lists.unwanted == nil {
			t.Errorf("%s has no grim words", language)
		}
	}
}

func TestEnglishListsAgreeWithTheDictionary(t *testing.T) {
	filter := newWordFilter(lexicon.English())
	for word := range filter.known {
		if !filter.lex.Contains(word) || filter.lex.IsEveryday(word) || !filter.allows(word) {
			t.Errorf("the known word %s is missing, everyday or grim", word)
		}
	}
	for _, word := range readWords("en", "grim.txt") {
		if !filter.lex.Contains(word) {
			t.Errorf("the grim word %s is not accepted", word)
		}
		if filter.canAsk(word + "s") {
			t.Errorf("%s is grim, and %[1]ss is not", word)
		}
	}
}

func TestWordsHaveTheirPlace(t *testing.T) {
	filter := newWordFilter(lexicon.English())
	for wantAsked, words := range map[bool]string{
		true:  "sole plea mere",
		false: "death kill killed terror loser cyber nano boop",
	} {
		for word := range strings.FieldsSeq(words) {
			if !filter.lex.Contains(word) || filter.canAsk(word) != wantAsked {
				t.Errorf("%s: accepted is %t, asked is %t", word, filter.lex.Contains(word), filter.canAsk(word))
			}
		}
	}
}

func TestAGrimWordOnABoardIsABonus(t *testing.T) {
	board, err := grid.NewBoard([][]string{{"d", "e", "a"}, {"x", "h", "t"}})
	if err != nil {
		t.Fatal(err)
	}
	h, err := HuntOn(t.Context(), lexicon.English(), board, 4)
	if err != nil || h.IsEveryday("death") || !h.IsEveryday("heat") {
		t.Fatalf("got %v (%v)", h.Everyday, err)
	}
	if refusals, err := h.Judge(t.Context(), lexicon.English(), []string{"death"}); err != nil || refusals["death"] != Legal {
		t.Errorf("got %v (%v)", refusals, err)
	}
}

func TestAGrimWordIsALegalStepButNoRungOfPar(t *testing.T) {
	lex := lexicon.English()
	l, err := LadderBetween(t.Context(), lex, "deed", "dear", false)
	if err != nil || slices.Contains(l.Par, "dead") || l.Judge(lex, "deed", "dead") != Legal {
		t.Errorf("got %+v (%v)", l, err)
	}
	if l, err := LadderBetween(t.Context(), lex, "live", "dead", false); err != nil || l.To != "dead" {
		t.Errorf("a player's own ends: got %+v (%v)", l, err)
	}
}

func TestAnOperatorsListHasNoGrimWords(t *testing.T) {
	if !newWordFilter(newLexicon(t, []string{"kill"}, nil, "en")).canAsk("kill") {
		t.Error("the list is not used as given")
	}
}
