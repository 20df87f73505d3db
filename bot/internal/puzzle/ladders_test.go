package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func day(offset int) time.Time { return time.Date(2027, time.January, 1+offset, 0, 0, 0, 0, time.UTC) }

func fixedRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

func newLexicon(t testing.TB, words, everyday []string, language string) *lexicon.Lexicon {
	t.Helper()
	lex, err := lexicon.New(words, everyday, language)
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

// cyrillic is an operator's list in another alphabet, with all words everyday.
func cyrillic(t testing.TB, worst lexicon.Familiarity) *lexicon.Lexicon {
	t.Helper()
	english := lexicon.English()
	var words []string
	for letters := 3; letters <= 9; letters++ {
		for word := range english.Words(letters) {
			if english.Familiarity(word) <= worst {
				words = append(words, strings.Map(func(r rune) rune { return r - 'a' + 'а' }, word))
			}
		}
	}
	return newLexicon(t, words, nil, "ru")
}

// checkLadder tests what every new ladder promises.
func checkLadder(t *testing.T, lex *lexicon.Lexicon, l Ladder, minPar, maxPar int) {
	t.Helper()
	if l.ParSteps() < minPar || l.ParSteps() > maxPar {
		t.Errorf("%v: want a par from %d to %d", l.Par, minPar, maxPar)
	}
	for everyday, path := range map[bool][]string{true: l.Par, false: l.Best} {
		among := lex
		if everyday {
			among = WithoutGrimWords(lex)
		}
		want, err := ladder.Solve(t.Context(), among, ladder.Query{From: l.From, To: l.To, Flex: l.Flex, Everyday: everyday})
		if err != nil || want.Length != len(path) || path[0] != l.From || path[len(path)-1] != l.To {
			t.Errorf("%v is not a shortest ladder like %v (%v)", path, want.Path, err)
		}
	}
	for _, word := range l.Par {
		if !lex.IsEveryday(word) {
			t.Errorf("%v: %s is not everyday", l.Par, word)
		}
	}
}

func TestNewLadder(t *testing.T) {
	lex := lexicon.English()
	for difficulty, par := range map[Difficulty][2]int{Easy: {3, 4}, Medium: {4, 5}, Hard: {6, 7}} {
		for _, letters := range []int{0, 3, 4, 5, 6} {
			for _, flex := range []bool{false, true} {
				spec := LadderSpec{Difficulty: difficulty, Letters: letters, Flex: flex}
				t.Run(fmt.Sprint(spec), func(t *testing.T) {
					l, err := NewLadder(t.Context(), lex, fixedRandom(), spec)
					if err != nil {
						t.Fatal(err)
					}
					checkLadder(t, lex, l, par[0], par[1])
					if l.Flex != flex || len(l.From) != len(l.To) || letters != 0 && len(l.From) != letters {
						t.Errorf("got %+v", l)
					}
				})
			}
		}
	}
	if _, err := NewLadder(t.Context(), lex, fixedRandom(), LadderSpec{Letters: 9}); err == nil {
		t.Error("nine letters were accepted")
	}
}

func TestLaddersFromOperatorsLists(t *testing.T) {
	chain := newLexicon(t, strings.Fields("cold cord card ward warm"), nil, "en")
	for _, lex := range []*lexicon.Lexicon{cyrillic(t, lexicon.Familiar), chain} {
		for offset := range 7 {
			l, err := DailyLadder(t.Context(), lex, "seed", day(offset), nil)
			if err != nil {
				t.Fatal(err)
			}
			checkLadder(t, lex, l, 4, 7)
		}
	}
}

func TestLadderBetween(t *testing.T) {
	lex := newLexicon(t, strings.Fields("cat cot cog dog dag dat hug dug cats zzz"), strings.Fields("cat cot cog dog hug cats zzz"), "en")
	for _, c := range []struct {
		from, to  string
		flex      bool
		par, best int
		err       error
	}{
		{from: "cat", to: "dog", par: 3, best: 3},
		{from: "cat", to: "dag", par: 4, best: 2},
		{from: "dog", to: "hug", par: 2, best: 2},
		{from: "bat", to: "fog", par: 4, best: 4},
		{from: "cats", to: "cot", flex: true, par: 2, best: 2},
		{from: "cats", to: "cot", err: ErrNoLadder},
		{from: "cat", to: "zzz", err: ErrNoLadder},
		{from: "cat", to: "cat", err: ErrNoLadder},
	} {
		l, err := LadderBetween(t.Context(), lex, c.from, c.to, c.flex)
		if !errors.Is(err, c.err) || err == nil && (l.ParSteps() != c.par || l.BestSteps() != c.best) {
			t.Errorf("%+v: got %+v (%v)", c, l, err)
		}
	}
}

func TestReachAgreesWithTheSolver(t *testing.T) {
	lex := lexicon.English()
	g, err := newGraph(t.Context(), newWordFilter(lex), 4, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, from := range []string{"cold", "fish"} {
		for _, at := range g.reach(slices.Index(g.words, from), 7, askableWords) {
			want, err := ladder.Solve(t.Context(), WithoutGrimWords(lex), ladder.Query{From: from, To: g.words[at.word], Everyday: true})
			if err != nil || want.Steps != at.steps || min(want.Count, manyRoutes) != int64(at.routes) {
				t.Errorf("%s to %s: got %+v, want %+v (%v)", from, g.words[at.word], at, want, err)
			}
		}
	}
}

func TestHeadwords(t *testing.T) {
	english := newWordFilter(lexicon.English())
	for want, words := range map[bool]string{
		true:  "cold boss virus king bring water tiger nest guest seed shed lens corner",
		false: "cats flies baked used went mice older nicest using that would kill death",
	} {
		for word := range strings.FieldsSeq(words) {
			if english.isHeadword(word) != want {
				t.Errorf("isHeadword(%s) = %t", word, !want)
			}
		}
	}
}

func TestGeneratorsSayWhyTheyFail(t *testing.T) {
	tiny := newLexicon(t, strings.Fields("cat cot cold cord example"), nil, "en")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx  context.Context
		lex  *lexicon.Lexicon
		want error
	}{{t.Context(), tiny, ErrSmallDictionary}, {ended, lexicon.English(), context.Canceled}} {
		_, dailyLadder := DailyLadder(c.ctx, c.lex, "seed", day(0), nil)
		_, newLadder := NewLadder(c.ctx, c.lex, fixedRandom(), LadderSpec{})
		_, dailyHunt := DailyHunt(c.ctx, c.lex, "seed", day(0), nil)
		for i, err := range []error{dailyLadder, newLadder, dailyHunt} {
			if !errors.Is(err, c.want) {
				t.Errorf("generator %d: got %v, want %v", i, err, c.want)
			}
		}
	}
}
