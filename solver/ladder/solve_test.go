package ladder_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestMain(m *testing.M) { solvertest.Main(m) }

func solve(t testing.TB, lex *lexicon.Lexicon, q ladder.Query) ladder.Result {
	t.Helper()
	result, err := ladder.Solve(t.Context(), lex, q)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func ask(t testing.TB, lex *lexicon.Lexicon, text string) ladder.Result {
	t.Helper()
	q, err := ladder.Parse(lex, text)
	if err != nil {
		t.Fatal(err)
	}
	return solve(t, lex, q)
}

func TestResultAsJSON(t *testing.T) {
	for text, want := range map[string]string{
		"pin fun using pun fin pin fun": `{"from":"pin","to":"fun","found":true,"steps":2,"length":3,"count":2,"path":["pin","fin","fun"]}`,
		"pin pin all":                   `{"from":"pin","to":"pin","found":true,"steps":0,"length":1,"count":1,"path":["pin"],"paths":[["pin"]]}`,
		"pin fun strict using pun pin":  `{"from":"pin","to":"fun","found":false,"steps":0,"length":0,"count":0,"path":[],"unknown":["fun"]}`,
		"pin elk all using pun pin elk": `{"from":"pin","to":"elk","found":false,"steps":0,"length":0,"count":0,"path":[],"paths":[],"isolated":["elk"]}`,
	} {
		got, err := json.Marshal(ask(t, lexicon.English(), text))
		if err != nil || string(got) != want {
			t.Errorf("%s:\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

// The ranks of the built-in list are the only ones with all five degrees.
func TestOneRareWordOutweighsSeveralMiddlingOnes(t *testing.T) {
	lex, contests := lexicon.English(), 0
	tally := func(path []string) (counts [lexicon.Rare + 1]int) {
		for _, word := range path {
			counts[lexicon.Rare-lex.Familiarity(word)]++
		}
		return counts
	}
	words := slices.Collect(lex.Words(4))
	for i := 0; i < len(words); i += 11 {
		result := solve(t, lex, ladder.Query{From: words[i], To: words[(i*7+1000)%len(words)], All: true})
		if result.Steps > 8 {
			continue
		}
		best := tally(result.Path)
		for _, path := range result.Paths {
			other := tally(path)
			if slices.Compare(other[:], best[:]) < 0 {
				t.Fatalf("%v was preferred to %v", result.Path, path)
			}
			if other[0] == best[0]+1 && other[1]+other[2] < best[1]+best[2]-1 {
				contests++
			}
		}
	}
	if contests == 0 {
		t.Error("no ladder had to choose between a rare word and middling ones")
	}
}

// cube returns every word of a length in some letters.
func cube(letters []rune, length int) []string {
	words := []string{""}
	for range length {
		var longer []string
		for _, word := range words {
			for _, letter := range letters {
				longer = append(longer, word+string(letter))
			}
		}
		words = longer
	}
	return words
}

func TestListingStopsButTheCountIsExact(t *testing.T) {
	lex := solvertest.Lexicon(t, "en", cube([]rune("xy"), 12)...)
	result := ask(t, lex, "xxxxxxxxxxxx yyyyyyyyyyyy all")
	const twelveFactorial = 479_001_600
	different := slices.CompactFunc(slices.SortedFunc(slices.Values(result.Paths), slices.Compare), slices.Equal)
	if result.Count != twelveFactorial || len(different) != 1000 || !slices.Equal(result.Path, result.Paths[0]) {
		t.Errorf("count %d, with %d different ladders listed", result.Count, len(different))
	}
}

func TestCountSaturates(t *testing.T) {
	// Each group of four letters can be changed in 24 orders, and 24^16 > 2^63.
	var words []string
	for done := 0; done < 64; done += 4 {
		for _, group := range cube([]rune("xy"), 4) {
			words = append(words, strings.Repeat("y", done)+group+strings.Repeat("x", 60-done))
		}
	}
	q := ladder.Query{From: strings.Repeat("x", 64), To: strings.Repeat("y", 64)}
	for _, q.Via = range []string{"", strings.Repeat("y", 32) + strings.Repeat("x", 32)} {
		if result := solve(t, solvertest.Lexicon(t, "en", words...), q); result.Count != math.MaxInt64 || result.Steps != 64 {
			t.Errorf("via %q: %d ladders of %d steps", q.Via, result.Count, result.Steps)
		}
	}
}

// With a link for each pair of neighbours, this list would have 200 million.
func TestHugeCliques(t *testing.T) {
	var words []string
	for letter := '가'; letter < '가'+10_000; letter++ {
		words = append(words, "a"+string(letter)+"a", "a"+string(letter)+"b")
	}
	result := ask(t, solvertest.Lexicon(t, "ko", words...), "axa ayb all")
	if result.Steps != 3 || result.Count != 10_000 || len(result.Paths) != 1000 {
		t.Errorf("%d ladders of %d steps, %d listed", result.Count, result.Steps, len(result.Paths))
	}
}

func TestLadderHasNoLengthLimit(t *testing.T) {
	words := []string{"가가"}
	for letter := '가'; len(words) < 5000; letter++ {
		words = append(words, string([]rune{letter, letter + 1}), string([]rune{letter + 1, letter + 1}))
	}
	result := solve(t, solvertest.Lexicon(t, "ko", words...), ladder.Query{From: words[0], To: words[len(words)-1], All: true})
	if !slices.Equal(result.Path, words) || len(result.Paths) != 1 {
		t.Errorf("a ladder of %d words, want %d", result.Length, len(words))
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ladder.Solve(ctx, lexicon.English(), ladder.Query{From: "cold", To: "warm"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSolveRefusesWhatParseWould(t *testing.T) {
	long := strings.Repeat("a", 65)
	for _, q := range []ladder.Query{
		{},
		{From: "cold", To: "hot"},
		{From: long, To: long},
		{From: "a\xff", To: "at"},
		{From: "cold", To: "warm", Via: "qqqz"},
		{From: "cold", To: "warm", Using: []string{"b2"}},
	} {
		_, err := ladder.Solve(t.Context(), lexicon.English(), q)
		if _, ok := errors.AsType[*lexicon.InputError](err); !ok {
			t.Errorf("%+v: got %v", q, err)
		}
	}
}

func TestSearchesShareNothing(t *testing.T) {
	base := solvertest.Lexicon(t, "en", cube([]rune("abcdefgh"), 3)...)
	views := []*lexicon.Lexicon{base, base.Amend([]string{"zaa", "zza"}, []string{"aab"})}
	queries := []ladder.Query{{From: "aaa", To: "bbb", All: true}, {From: "qqq", To: "ab", Flex: true}}
	results := make([]ladder.Result, 32)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], _ = ladder.Solve(t.Context(), views[i%2], queries[i/2%2]) })
	}
	group.Wait()
	for i, got := range results {
		if diff := cmp.Diff(solve(t, views[i%2], queries[i/2%2]), got); diff != "" {
			t.Error(diff)
		}
	}
}
