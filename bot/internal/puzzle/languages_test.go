package puzzle

import (
	"slices"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func inEachOtherLanguage(t *testing.T, test func(t *testing.T, language *lexicon.Language, lex *lexicon.Lexicon)) {
	for _, language := range lexicon.Languages()[1:] {
		t.Run(language.Code(), func(t *testing.T) {
			t.Parallel()
			test(t, language, language.Lexicon())
		})
	}
}

func TestDailyLaddersInEachLanguage(t *testing.T) {
	simulation(t)
	parByWeekday := [...]int{7, 4, 4, 5, 5, 5, 6}
	inEachOtherLanguage(t, func(t *testing.T, _ *lexicon.Language, lex *lexicon.Lexicon) {
		grim, pairs := setOf(slices.Collect(lex.GrimWords())), map[[2]string]bool{}
		for _, dated := range playDays(t, firstDays(70), func(date time.Time, past []Dated[Ladder]) (Ladder, error) {
			return DailyLadder(t.Context(), lex, "seed", date, past)
		}) {
			l, par := dated.Puzzle, parByWeekday[dated.Date.Weekday()]
			checkLadder(t, lex, l, par, par)
			if lex.IsInflection(l.From) || lex.IsInflection(l.To) || pairs[pairOf(l.From, l.To)] {
				t.Errorf("%v has an inflected end or is a repeat", l.Par)
			}
			pairs[pairOf(l.From, l.To)] = true
			if slices.ContainsFunc(l.Best, func(word string) bool { return grim[word] || lex.CrudeWords().Contains(word) }) {
				t.Errorf("%v shows a grim or crude word", l.Best)
			}
		}
	})
}

func TestDailyHuntsInEachLanguage(t *testing.T) {
	simulation(t)
	inEachOtherLanguage(t, func(t *testing.T, _ *lexicon.Language, lex *lexicon.Lexicon) {
		for _, dated := range playDays(t, firstDays(14), func(date time.Time, past []Dated[Hunt]) (Hunt, error) {
			return DailyHunt(t.Context(), lex, "seed", date, past)
		}) {
			h, words := dated.Puzzle, span{25, 70}
			if dated.Date.Weekday() == shapedWeekday {
				words.most = 100
			}
			checkHunt(t, lex, h, shapeOf(h.Tiles), words)
			board, err := grid.NewBoard(h.Tiles)
			if err != nil {
				t.Fatal(err)
			}
			if crude, err := (grid.Query{Board: board, Moves: grid.Diagonal}).Tally(t.Context(), lex.CrudeWords()); err != nil || crude.Count > 0 {
				t.Errorf("%v holds %d crude words (%v)", board, crude.Count, err)
			}
		}
	})
}

func TestQUTileOnlyWhereItSuits(t *testing.T) {
	inEachOtherLanguage(t, func(t *testing.T, language *lexicon.Language, lex *lexicon.Lexicon) {
		random, hasQU := fixedRandom(), false
		for range 20 {
			hasQU = hasQU || slices.Contains(newTileBag(newWordFilter(lex), random).alphabet, "qu")
		}
		if hasQU != language.HasQUTile() {
			t.Errorf("a QU tile was dealt: %t", hasQU)
		}
	})
}

func TestEveryGameCanBeMadeInEachLanguage(t *testing.T) {
	simulation(t)
	inEachOtherLanguage(t, func(t *testing.T, _ *lexicon.Language, lex *lexicon.Lexicon) {
		for _, difficulty := range []Difficulty{Easy, Medium, Hard} {
			for letters := minLadderLetters; letters <= maxLadderLetters; letters++ {
				spec := LadderSpec{Difficulty: difficulty, Letters: letters, Flex: difficulty == Medium}
				if _, err := NewLadder(t.Context(), lex, fixedRandom(), spec); err != nil {
					t.Errorf("%+v: %v", spec, err)
				}
			}
		}
		for size := minHuntSize; size <= maxHuntSize; size++ {
			for letters := minHuntLetters; letters <= maxHuntLetters; letters++ {
				spec := HuntSpec{Size: size, MinLetters: letters}
				if _, err := NewHunt(t.Context(), lex, fixedRandom(), spec); err != nil {
					t.Errorf("%+v: %v", spec, err)
				}
			}
		}
	})
}

func TestEnglishWordsUnderGermanLettersGetNoGermanLabels(t *testing.T) {
	lex, _, err := lexicon.Load(lexicon.Source{Language: "de"})
	if err != nil {
		t.Fatal(err)
	}
	if !newWordFilter(lex).allows("gift") || !everydayWordsOf(lex).Contains("house") {
		t.Error("the English words were filtered as German")
	}
}
