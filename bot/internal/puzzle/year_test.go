package puzzle

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// simulation marks a test that makes puzzles by the hundred.
func simulation(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this is a long simulation")
	}
	t.Parallel()
}

// playDays makes a group's puzzles of one game, each knowing those before it.
func playDays[P any](t testing.TB, dates []time.Time, daily func(date time.Time, past []Dated[P]) (P, error)) (played []Dated[P]) {
	t.Helper()
	for _, date := range dates {
		p, err := daily(date, played)
		if err != nil {
			t.Fatalf("%v: %v", date, err)
		}
		played = append(played, Dated[P]{date, p})
	}
	return played
}

func playLadders(t testing.TB, seed string, dates []time.Time) []Dated[Ladder] {
	t.Helper()
	return playDays(t, dates, func(date time.Time, past []Dated[Ladder]) (Ladder, error) {
		return DailyLadder(t.Context(), lexicon.English(), seed, date, past)
	})
}

func playHunts(t testing.TB, seed string, dates []time.Time) []Dated[Hunt] {
	t.Helper()
	return playDays(t, dates, func(date time.Time, past []Dated[Hunt]) (Hunt, error) {
		return DailyHunt(t.Context(), lexicon.English(), seed, date, past)
	})
}

func firstDays(count int) (dates []time.Time) {
	for offset := range count {
		dates = append(dates, day(offset))
	}
	return dates
}

// familiarEnglish is the built-in dictionary's first three tiers.
func familiarEnglish(t *testing.T) *lexicon.Lexicon {
	t.Helper()
	lex := lexicon.English()
	words := slices.Concat(slices.Collect(lex.Words(4)), slices.Collect(lex.Words(5)))
	return newLexicon(t, slices.DeleteFunc(words, func(word string) bool { return lex.Familiarity(word) > lexicon.Familiar }), nil, "en")
}

func TestAYearOfLadders(t *testing.T) {
	simulation(t)
	lex, familiar := lexicon.English(), familiarEnglish(t)
	year := playLadders(t, "year", firstDays(365))
	parByWeekday := [...]int{7, 4, 4, 5, 5, 5, 6}
	lastUsed, rungs, fiveLetters := map[string]int{}, map[string]int{}, 0
	for today, dated := range year {
		l, weekday := dated.Puzzle, dated.Date.Weekday()
		checkLadder(t, lex, l, parByWeekday[weekday], parByWeekday[weekday])
		if weekday != time.Monday && l.ParSteps() <= DifferentLetters(l.From, l.To) {
			t.Errorf("%v needs no detour", l.Par)
		}
		if short, err := ladder.Solve(t.Context(), familiar, ladder.Query{From: l.From, To: l.To}); err != nil || short.Steps < l.ParSteps() {
			t.Errorf("%v beats %v in familiar words (%v)", short.Path, l.Par, err)
		}
		for key, rest := range map[string]int{l.From: 60, l.To: 60, fmt.Sprint(pairOf(l.From, l.To)): 731} {
			if last, used := lastUsed[key]; used && today-last <= rest {
				t.Errorf("%s is back after %d days", key, today-last)
			}
			lastUsed[key] = today
		}
		for _, word := range l.Par {
			if rungs[word]++; rungs[word] == 13 {
				t.Errorf("%s is a rung more than 12 times", word)
			}
		}
		if !newWordFilter(lex).allowsAll(slices.Concat(l.Par, l.Best)) {
			t.Errorf("%+v shows a grim word", l)
		}
		fiveLetters += len(l.From) - 4
	}
	if 10*fiveLetters < len(year) {
		t.Errorf("only %d ladders have five letters", fiveLetters)
	}
}

// A year is six spans of 61 days, so five uses in any span are at most 30 in a year.
func TestTenWeeksOfHunts(t *testing.T) {
	simulation(t)
	lex := lexicon.English()
	uses, shapes, longest := map[string][]int{}, map[string]bool{}, map[string]bool{}
	words, inflections, knownBonuses := 0, 0, 0
	hunts := playHunts(t, "weeks", firstDays(70))
	for today, dated := range hunts {
		h, shape := dated.Puzzle, shapeOf(dated.Puzzle.Tiles)
		if dated.Date.Weekday() == time.Saturday {
			if !shape.hasHoles() || len(shape) <= 4 {
				t.Errorf("Saturday's board is %v", shape)
			}
			checkHunt(t, lex, h, shape, span{25, 100})
			shapes[fmt.Sprint(shape)] = true
		} else {
			checkHunt(t, lex, h, fullSquare(4), span{25, 70})
		}
		for _, word := range h.Everyday {
			uses[word] = append(uses[word], today)
			if days := uses[word]; len(days) > 5 && today-days[len(days)-6] <= 60 {
				t.Errorf("%s is asked for on days %v", word, days)
			}
			if words++; newWordFilter(lex).isInflection(word) {
				inflections++
			}
		}
		longest[h.Everyday[0]] = true
		knownBonuses += countKnownBonuses(t, h)
	}
	if len(shapes) < 9 || len(longest) < len(hunts) || 3*inflections > words || 100*knownBonuses > 3*words {
		t.Errorf("%d shapes and %d longest words; %d inflections and %d known bonuses to %d words",
			len(shapes), len(longest), inflections, knownBonuses, words)
	}
}

// countKnownBonuses counts the grim and the known words on a board.
func countKnownBonuses(t *testing.T, h Hunt) int {
	t.Helper()
	board, err := grid.NewBoard(h.Tiles)
	if err != nil {
		t.Fatal(err)
	}
	listing, err := grid.Query{Board: board, Moves: grid.Diagonal}.List(t.Context(), newWordFilter(lexicon.English()).unwanted)
	if err != nil {
		t.Fatal(err)
	}
	return len(slices.DeleteFunc(listing.Words, func(e grid.Entry) bool { return utf8.RuneCountInString(e.Word) < h.MinLetters }))
}

func TestAGroupThatSkipsSaturdaysGetsAShapedBoardEachWeek(t *testing.T) {
	dates := slices.DeleteFunc(firstDays(18), func(date time.Time) bool {
		return !slices.Contains([]time.Weekday{time.Monday, time.Wednesday, time.Friday}, date.Weekday())
	})
	for _, dated := range playHunts(t, "seed", dates) {
		if shaped := shapeOf(dated.Puzzle.Tiles).hasHoles(); shaped != (dated.Date.Weekday() == time.Monday) {
			t.Errorf("%v: shaped is %t", dated.Date, shaped)
		}
	}
}

func TestDailyLadderIsRepeatableAndHonoursHistoryAndDeniedWords(t *testing.T) {
	lex := lexicon.English()
	first := playLadders(t, "seed", firstDays(1))[0].Puzzle
	if again := playLadders(t, "seed", firstDays(1))[0].Puzzle; !cmp.Equal(first, again) {
		t.Errorf("got %v, then %v", first, again)
	}
	if other := playLadders(t, "other", firstDays(1))[0].Puzzle; cmp.Equal(first, other) {
		t.Errorf("two seeds both have %v", first)
	}
	for offset, wantSame := range map[int]bool{1: false, -1: false, -731: false, -732: true} {
		l, err := DailyLadder(t.Context(), lex, "seed", day(0), []Dated[Ladder]{{day(offset), first}})
		if err != nil || cmp.Equal(l, first) != wantSame {
			t.Errorf("with %v on day %d: got %v (%v)", first.Par, offset, l.Par, err)
		}
	}
	denied := slices.Concat(first.Par, first.Best)
	amended := lex.Amend(nil, denied)
	l, err := DailyLadder(t.Context(), amended, "seed", day(0), nil)
	if err != nil {
		t.Fatal(err)
	}
	checkLadder(t, amended, l, 4, 7)
	if slices.ContainsFunc(slices.Concat(l.Par, l.Best), func(word string) bool { return slices.Contains(denied, word) }) {
		t.Errorf("%+v uses one of %v", l, denied)
	}
}

func TestGroupsThatShareADeckGetWhatEachWouldAlone(t *testing.T) {
	// An amended dictionary gets decks of its own, and this word is in none.
	alone := lexicon.English().Amend([]string{"zzzzzzzzzz"}, nil)
	var groups sync.WaitGroup
	for offset := range 8 {
		groups.Go(func() {
			got, err := DailyLadder(t.Context(), lexicon.English(), "seed", day(offset), nil)
			if want, _ := DailyLadder(t.Context(), alone, "seed", day(offset), nil); err != nil || !cmp.Equal(got, want) {
				t.Errorf("day %d: got %v (%v), want %v", offset, got, err, want)
			}
		})
	}
	groups.Wait()
}

func TestASmallDictionaryRepeatsSoonerThanFail(t *testing.T) {
	chain := newLexicon(t, []string{"cold", "cord", "card", "ward", "warm"}, nil, "en")
	playDays(t, firstDays(7), func(date time.Time, past []Dated[Ladder]) (Ladder, error) {
		return DailyLadder(t.Context(), chain, "seed", date, past)
	})
	// Every word of this dictionary has been asked for too often.
	basic := cyrillic(t, lexicon.Basic)
	var all Hunt
	for letters := 4; letters <= longestPlanted; letters++ {
		all.Everyday = slices.AppendSeq(all.Everyday, basic.Words(letters))
	}
	if _, err := DailyHunt(t.Context(), basic, "seed", day(0), slices.Repeat([]Dated[Hunt]{{day(-1), all}}, maxFindUses)); err != nil {
		t.Error(err)
	}
}

// BenchmarkDailyLadder and BenchmarkDailyHunt make one group's days, one after another.
func BenchmarkDailyLadder(b *testing.B) { playLadders(b, "seed", firstDays(b.N)) }

func BenchmarkDailyHunt(b *testing.B) { playHunts(b, "seed", firstDays(b.N)) }
