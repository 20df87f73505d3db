package theme

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

func TestAnOwnThemeIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for text, title := range map[string]string{
		"Pets: hamster rabbit parrot ferret":                                   "Pets",
		"  Pets :HAMSTER,Rabbit, parrot;ferret.":                               "Pets",
		"Pets\r\nhamster\r\nrabbit\r\n\r\nparrot\r\nferret\r\n":                "Pets",
		"Pets:\n1. hamster\n2) rabbit\n- parrot\n• ferret":                     "Pets",
		"Pets：hamster\u00a0rabbit “parrot” *ferret*!":                          "Pets",
		"Px" + strings.Repeat("\u0489", 70) + ": hamster rabbit parrot ferret": "Px\u0489\u0489",
		"Pets: hamster, rabbit, parrot and ferret":                             "Pets",
		"Pets: hamster, rabbit, parrot, and ferret.":                           "Pets",
		"Pets: ham-ster rab’bit, parrot ferret":                                "Pets",
		"Pets: hamster rabbit Hamster parrot ferret 🐹":                         "Pets",
		"Quiz 2: my\n pets\u202e: hamster rabbit parrot ferret":                "Quiz 2: my pets",
		"<@U1> *Cafe\u0301* 👨‍👩‍👧: hamster rabbit parrot ferret":               "<@U1> *Café* 👨‍👩‍👧",
	} {
		got, words, err := readOwn(lexicon.English(), text)
		if err != nil || got != title || !slices.Equal(words, []string{"hamster", "rabbit", "parrot", "ferret"}) {
			t.Errorf("%q gives %q, %v, %v", text, got, words, err)
		}
	}
}

// Those at the end use up the budget of work.
var refusals = []struct {
	text  string
	code  reason.Code
	named string
}{
	{": hamster rabbit parrot ferret", "theme.own.no_title", ""},
	{strings.Repeat("long ", 13) + ": hamster rabbit parrot ferret", "theme.own.long_title", ""},
	{"Pets: hamster rabbit parrot parrot", "theme.own.few_words", ""},
	{"Sums: one two three four five six seven eight nine ten twelve", "theme.own.many_words", ""},
	{"Pets: hamster ox parrot ferret", "theme.own.short_word", "ox"},
	{"Pets: hamster r2d2 parrot ferret", "theme.own.not_letters", "r2d2"},
	{"Long: hamster rabbit parrot antidisestablishmentarian", "theme.own.long_word", "antidisestablishmentarian"},
	{"Long: hippopotamus rhinoceros chimpanzee caterpillar grasshopper woodpecker hummingbird salamander", "theme.own.many_letters", "hippopotamus"},
	{"My Rabbit's friends: hamster rabbit parrot ferret", "theme.own.in_title", "rabbit"},
	{"Team: Anna Bert Carl Dora", "theme.own.palindrome", "Anna"},
	{"Team: Anna Bob Carl Otto", "theme.own.palindromes", "anna, bob, otto"},
	{"Snacks: popcorn, ice cream, hot dog, chips", "theme.own.phrase", "ice cream"},
	{"Pets: goldfish rabbit parrot fish", "theme.own.inside", "fish"},
	{"Pets: desserts rabbit parrot stress", "theme.own.inside", "stress"},
	{rot13.Rotate("Crgf: unzfgre enoovg cneebg shpx"), "word.offensive", ""},
	{rot13.Rotate("fuvg: unzfgre enoovg cneebg sreerg"), "word.offensive", ""},
	{rot13.Rotate("xvyy nyy wrjf: unzfgre enoovg cneebg sreerg"), "abuse.refused", ""},
	{rot13.Rotate("Crgf: xvyy nyy wrjf abj"), "abuse.refused", ""},
	{rot13.Rotate("xvyy gurfr ba fvtug gbqnl: nccyr crne cyhz wrjf"), "abuse.refused", ""},
	{rot13.Rotate("irezva: nccyr crne cyhz zryba zhfyvzf"), "abuse.refused", ""},
	{"\u3164\u200d\u2800: hamster rabbit parrot ferret", "theme.own.no_title", ""},
	{"Rhymes: banana bandana cabana savanna nirvana havana montana iguana piranha lasagna", "theme.own.traces_twice", ""},
	{"Noises: boom crash aaaaaaaaaaaaaaaaaaab aaaaaaaaaaaaaaaaaaac aaaaaaaaaaaaaaaaaaad", "theme.own.traces_twice", "aaaaaaaaaaaaaaaaaaa"},
}

func TestWordsThatCannotBeLaidAreNamedWithTheCause(t *testing.T) {
	t.Parallel()
	for _, c := range refusals {
		_, err := ownPuzzle(t.Context(), lexicon.English(), seeded(1), c.text)
		got, ok := errors.AsType[*reason.MistakeError](err)
		if !ok || got.Code != c.code || !strings.HasPrefix(got.Typed+got.Word, strings.ToLower(c.named)) {
			t.Errorf("%q gives %+v, want %s of %q", c.text, got, c.code, c.named)
		}
	}
}

// listOf draws so many words of the themes, which may be laid together.
func listOf(lex *lexicon.Lexicon, seed, count int) []string {
	var all []string
	for _, p := range allPools(lex) {
		all = append(all, p.knownTo(lex)...)
	}
	all = slices.Compact(slices.Sorted(slices.Values(all)))
	for random := seeded(seed); ; {
		if words := shuffled(random, all)[:count]; checkLayable(words) == nil {
			return words
		}
	}
}

func TestListsOfEveryLengthAreLaidExactly(t *testing.T) {
	eachLanguage(t, func(t *testing.T, lex *lexicon.Lexicon) {
		for seed := range 14 {
			words := listOf(lex, seed, minWords+seed%7)
			made, worst, err := lay(t.Context(), lex, seeded(seed), "", words, ownWork)
			if made.Tiles == nil || err != nil {
				t.Errorf("%v: %+v, %v", words, worst, err)
			} else if err := inexact(t, lex, made); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestNamesJargonAndLikeWordsAreLaid(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"Team: Ann Joe Kim Lee", "Team: Zoë Siobhán Łukasz Nguyen Xiomara", "Ops: kubectl grafana yaml terraform oncall",
		"Rhymes: bake cake lake moon", "Столицы: москва париж лондон берлин",
	} {
		made, err := ownPuzzle(t.Context(), lexicon.English(), seeded(1), text)
		if err == nil {
			err = inexact(t, lexicon.English(), made)
		}
		if err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAlikeWordsArePartedByHoles(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"Pets: cat dog rat bat", "Rhymes: bake cake lake rake", "Team: Hanna Joanna Nina Tina", "Rhymes: cat bat hat mat"} {
		for seed := range 5 {
			made, err := ownPuzzle(t.Context(), lexicon.English(), seeded(seed), text)
			if err == nil {
				err = inexact(t, lexicon.English(), made)
			}
			if err != nil {
				t.Errorf("%s, seed %d: %v", text, seed, err)
			}
		}
	}
}

func TestNoLineSpellsARefusedWordAcrossAHole(t *testing.T) {
	t.Parallel()
	lex := lexicon.English()
	for seed := range 100 {
		made, _, _ := lay(t.Context(), lex, seeded(seed), "", []string{"like", "bike", "hike", "pike"}, ownWork)
		var lines []string
		for _, row := range made.Tiles {
			lines = append(lines, strings.Join(row, ""))
		}
		for col := range made.Tiles[0] {
			line := ""
			for _, row := range made.Tiles {
				line += row[col]
			}
			lines = append(lines, line)
		}
		if slices.ContainsFunc(lines, func(line string) bool { return puzzle.LiesIn(rot13.Rotate("xvxr"), line) }) {
			t.Errorf("seed %d spells it", seed)
		}
	}
}

func TestARefusedWordInsideAnInnocentOneIsOnlyKeptOutOfAStraightLine(t *testing.T) {
	t.Parallel()
	lex := lexicon.English()
	for _, text := range []string{"Days: Monday Tuesday Wednesday Thursday Friday Saturday Sunday", "Pests: raccoon spice Pakistan beetle"} {
		made, err := ownPuzzle(t.Context(), lex, seeded(1), text)
		if err != nil {
			t.Fatal(text, err)
		}
		board, _ := grid.NewBoard(made.Tiles)
		straight, _ := grid.Query{Board: board, Moves: grid.Lines}.Tally(t.Context(), lex.OffensiveWords())
		winding, _ := grid.Query{Board: board, Moves: grid.Diagonal, MinLetters: 4}.List(t.Context(), lex.OffensiveWords())
		for _, e := range winding.Words {
			if straight.Count > 0 || !slices.ContainsFunc(made.Words, func(word string) bool { return puzzle.LiesIn(e.Word, word) }) {
				t.Errorf("%s traces a refused word that it need not", board)
			}
		}
	}
}

func TestEveryNumberOfLettersHasABoard(t *testing.T) {
	t.Parallel()
	for letters := minWords * minLetters; letters <= maxRows*maxCols; letters++ {
		if regions := newSheet(letters).regions(); !slices.Equal(regions, []int{letters}) {
			t.Errorf("%d letters get %v", letters, regions)
		}
		for tenths := range mostHoleTenths + 1 {
			if places := newRoomySheet(letters, letters*tenths/10, seeded(letters)).freePlaces(); len(places) != letters {
				t.Errorf("%d letters get %d places", letters, len(places))
			}
		}
	}
}

func TestLayingEndsWithItsRequest(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ownPuzzle(ctx, lexicon.English(), seeded(1), ownExample); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func FuzzReadOwn(f *testing.F) {
	f.Add(ownExample)
	for _, c := range refusals {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		title, words, err := readOwn(lexicon.English(), text)
		if err != nil {
			if !reason.IsMistake(err) {
				t.Fatal(err)
			}
			return
		}
		again, same, err := readOwn(lexicon.English(), title+": "+strings.Join(words, " "))
		if err != nil || again != title || !slices.Equal(same, words) || strings.ContainsAny(title, "\n\r\u202e") {
			t.Fatalf("%q, %v is read again as %q, %v, %v", title, words, again, same, err)
		}
	})
}

// BenchmarkOwnBoard also reports the share of the lists that were laid.
func BenchmarkOwnBoard(b *testing.B) {
	for _, l := range lexicon.Languages() {
		for _, count := range []int{5, maxWords} {
			b.Run(fmt.Sprint(l.Code(), count), func(b *testing.B) {
				var lists [][]string
				for seed := range 50 {
					lists = append(lists, listOf(l.Lexicon(), seed, count))
				}
				laid := 0
				for i := 0; b.Loop(); i++ {
					if made, _, _ := lay(b.Context(), l.Lexicon(), seeded(i), "", lists[i%len(lists)], ownWork); made.Tiles != nil {
						laid++
					}
				}
				b.ReportMetric(100*float64(laid)/float64(b.N), "%laid")
			})
		}
	}
}

func BenchmarkWholeBudget(b *testing.B) {
	for _, c := range refusals[len(refusals)-2:] {
		b.Run(c.text[:6], func(b *testing.B) {
			for b.Loop() {
				if _, err := ownPuzzle(b.Context(), lexicon.English(), seeded(1), c.text); err == nil {
					b.Fatal("it was laid")
				}
			}
		})
	}
}

func TestTheFilterIsBlamedOnlyForAWordThatItMostlyRefused(t *testing.T) {
	t.Parallel()
	for counts, want := range map[tally]fault{
		{strays: 900, refusals: 800}:         {"hard", true},
		{strays: 900, refusals: 5, laid: 20}: {"hard", false},
		{strays: 90, refusals: 5, laid: 90}:  {"usual", false},
	} {
		l := layer{words: []string{"usual", "hard"}, tallies: map[string]*tally{"usual": {strays: 2000, refusals: 10, laid: 500}, "hard": &counts}}
		if got := l.worstFault(); got != want {
			t.Errorf("%+v gives %+v", counts, got)
		}
	}
}
