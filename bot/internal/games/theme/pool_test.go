package theme

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func seeded(n int) *rand.Rand { return puzzle.Seeded("test", "", n) }

func eachLanguage(t *testing.T, test func(*testing.T, *lexicon.Lexicon)) {
	t.Parallel()
	for _, l := range lexicon.Languages() {
		t.Run(l.Code(), func(t *testing.T) {
			t.Parallel()
			test(t, l.Lexicon())
		})
	}
}

func allPools(lex *lexicon.Lexicon) []pool {
	return slices.Concat(pools(lex.Language(), weeklyThemes), pools(lex.Language(), soloThemes))
}

func TestEveryPoolIsOfFamiliarWordsThatPassTheFilter(t *testing.T) {
	eachLanguage(t, func(t *testing.T, lex *lexicon.Lexicon) {
		if weekly, solo := len(pools(lex.Language(), weeklyThemes)), len(pools(lex.Language(), soloThemes)); weekly < 60 || solo < 20 {
			t.Errorf("%d weekly themes and %d for solos", weekly, solo)
		}
		askable, all := puzzle.WithoutGrimWords(lex), allPools(lex)
		for i, p := range all {
			words := p.knownTo(askable)
			if len(words) != len(p.words) || len(words) < 12 || len(words) > 20 || len(slices.Compact(slices.Sorted(slices.Values(words)))) != len(words) {
				unfit := slices.DeleteFunc(p.knownTo(lex), askable.Contains)
				t.Errorf("%s: a puzzle may ask for %d of its %d words, and not for %v", p.title, len(words), len(p.words), unfit)
			}
			if title, _ := cutTitle(p.title + ":"); title == "" || countLetters(title) > maxTitle {
				t.Errorf("the title %q", p.title)
			}
			if err := checkFitToShow(lex, p.title, words); err != nil {
				t.Errorf("%s: %v", p.title, err)
			}
			for j, word := range words {
				if lex.Familiarity(word) > lexicon.Familiar || countLetters(word) < 4 || abuse.In(lex.Language()).Words(word) {
					t.Errorf("%s: %s is unfamiliar, short or abusive", p.title, word)
				}
				if board, _ := grid.NewBoard([][]string{strings.Split(word, "")}); tracesRefused(t, lex, board, grid.Diagonal, 4) {
					t.Errorf("%s: %s holds a refused word", p.title, word)
				}
				for _, other := range words[:j] {
					if checkLayable([]string{word, other}) != nil {
						t.Errorf("%s: %s and %s cannot share a board", p.title, word, other)
					}
				}
			}
			// No solo's theme may be a week's under another title.
			for _, other := range all[:i] {
				if shared := slices.DeleteFunc(other.knownTo(lex), func(w string) bool { return !slices.Contains(words, w) }); other.title == p.title || len(shared) > 3 {
					t.Errorf("%s and %s share %v", p.title, other.title, shared)
				}
			}
		}
	})
}

func TestEveryPoolCanBeLaid(t *testing.T) {
	eachLanguage(t, func(t *testing.T, lex *lexicon.Lexicon) {
		for file, tiles := range map[string]int{weeklyThemes: weeklyTiles, soloThemes: soloTiles[puzzle.Medium]} {
			for i, p := range pools(lex.Language(), file) {
				made, err := layFirst(t.Context(), lex, seeded(i), []pool{p}, tiles)
				if err == nil {
					err = inexact(t, lex, made)
				}
				if err != nil {
					t.Errorf("%s: %v", p.title, err)
				}
			}
		}
	})
}

var firstMonday = time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)

func TestAYearsBoardsAreExactAndRepeatNoTheme(t *testing.T) {
	eachLanguage(t, func(t *testing.T, lex *lexicon.Lexicon) {
		var past []puzzle.Dated[Puzzle]
		for i := range 70 {
			// A group that joins a league goes on with another seed.
			monday, seed := firstMonday.AddDate(0, 0, 7*i), []string{"own", "league"}[i/30%2]
			made, err := weeklyPuzzle(t.Context(), lex, seed, monday, past)
			if err == nil {
				err = inexact(t, lex, made)
			}
			if err != nil {
				t.Fatal(monday, err)
			}
			if slices.ContainsFunc(past[max(i-52, 0):], func(p puzzle.Dated[Puzzle]) bool { return p.Puzzle.Title == made.Title }) {
				t.Errorf("%s comes back in week %d", made.Title, i)
			}
			past = append(past, puzzle.Dated[Puzzle]{Date: monday, Puzzle: made})
		}
	})
}

func TestGroupsGetDifferentBoardsOfOneTheme(t *testing.T) {
	t.Parallel()
	lex, choices := lexicon.English(), map[string]bool{}
	for i := range 10 {
		made, err := layFirst(t.Context(), lex, seeded(i), pools("en", weeklyThemes)[:1], weeklyTiles)
		if err != nil {
			t.Fatal(err)
		}
		choices[strings.Join(slices.Sorted(slices.Values(made.Words)), " ")] = true
	}
	if len(choices) < 8 {
		t.Errorf("ten groups got only these words: %v", choices)
	}
}

func TestABoardLacksTheWordsThatItsDictionaryLacks(t *testing.T) {
	t.Parallel()
	first, err := weeklyPuzzle(t.Context(), lexicon.English(), "seed", firstMonday, nil)
	if err != nil {
		t.Fatal(err)
	}
	second, err := weeklyPuzzle(t.Context(), lexicon.English().Amend(nil, first.Words[:1]), "seed", firstMonday, nil)
	if err != nil || second.asksFor(first.Words[0]) {
		t.Errorf("with %s denied: %v, %v", first.Words[0], second.Words, err)
	}
	for _, language := range []string{"en", "sv"} {
		tiny, _ := lexicon.New([]string{"cold", "warm"}, nil, language)
		if _, err := weeklyPuzzle(t.Context(), tiny, "seed", firstMonday, nil); !errors.Is(err, puzzle.ErrSmallDictionary) {
			t.Errorf("with two words in %s: %v", language, err)
		}
	}
}

func BenchmarkWeeklyBoard(b *testing.B) {
	for _, l := range lexicon.Languages() {
		b.Run(l.Code(), func(b *testing.B) {
			lex := l.Lexicon()
			for i := 0; b.Loop(); i++ {
				if _, err := weeklyPuzzle(b.Context(), lex, "seed", firstMonday.AddDate(0, 0, 7*i), nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
