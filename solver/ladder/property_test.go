package ladder_test

import (
	"cmp"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func plainStep(a, b string, flex bool) bool {
	short, long := []rune(a), []rune(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	for i := range long {
		without := string(slices.Delete(slices.Clone(long), i, i+1))
		if flex && without == string(short) ||
			len(short) == len(long) && a != b && without == string(slices.Delete(slices.Clone(short), i, i+1)) {
			return true
		}
	}
	return false
}

// everyShortest extends all ladders a word at a time until some reach the goal.
func everyShortest(from, to string, between []string, flex bool) [][]string {
	reached := map[string]bool{from: true}
	for paths := [][]string{{from}}; len(paths) > 0; {
		if reached[to] {
			return slices.DeleteFunc(paths, func(path []string) bool { return path[len(path)-1] != to })
		}
		var longer [][]string
		for _, path := range paths {
			for _, word := range distinct(between, []string{to}) {
				if !reached[word] && plainStep(path[len(path)-1], word, flex) {
					longer = append(longer, append(slices.Clone(path), word))
				}
			}
		}
		paths = longer
		for _, path := range paths {
			reached[path[len(path)-1]] = true
		}
	}
	return nil
}

func distinct(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

func bruteForce(words []string, isEveryday func(string) bool, q ladder.Query) [][]string {
	if q.Strict && !slices.Contains(words, q.To) {
		return nil
	}
	between := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains(q.Avoid, word) || q.Everyday && !isEveryday(word)
	})
	via := cmp.Or(q.Via, q.From)
	var paths [][]string
	for _, second := range everyShortest(via, q.To, between, q.Flex) {
		for _, first := range everyShortest(q.From, via, between, q.Flex) {
			paths = append(paths, slices.Concat(first, second[1:]))
		}
	}
	return paths
}

// drawWords returns a generator of words that are often neighbours: either few
// letters in longer words, or so many in short ones that they need hubs.
func drawWords(t *rapid.T, flex bool) *rapid.Generator[string] {
	letters, length := []rune("abя가"), 3
	if rapid.Bool().Draw(t, "wide") {
		letters, length = []rune("abcdefghя가"), 2
	}
	shortest := length
	if flex {
		shortest = 1
	}
	return rapid.StringOfN(rapid.RuneFrom(letters), shortest, length, -1)
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		flex := rapid.Bool().Draw(t, "flex")
		word := drawWords(t, flex)
		some := func(label string, most int) []string {
			size := rapid.IntRange(0, most).Draw(t, label+" size")
			return rapid.SliceOfN(word, size, size).Draw(t, label)
		}
		words, everyday, allow, deny := some("words", 90), some("everyday", 40), some("allow", 6), some("deny", 4)
		lex, err := lexicon.New(words, everyday, "ko")
		if err != nil {
			t.Fatal(err)
		}
		lex = lex.Amend(allow, deny)
		words = slices.DeleteFunc(distinct(words, allow), func(w string) bool { return slices.Contains(deny, w) })

		q := ladder.Query{
			From: word.Draw(t, "from"), To: word.Draw(t, "to"), Avoid: some("avoid", 3), All: true, Flex: flex,
			Everyday: rapid.Bool().Draw(t, "only everyday"), Strict: rapid.Bool().Draw(t, "strict"),
		}
		familiarity := lex.Familiarity
		if rapid.IntRange(0, 5).Draw(t, "using") == 5 {
			q.Using = append(some("using", 30), word.Draw(t, "used"))
			words, familiarity = distinct(q.Using), func(string) lexicon.Familiarity { return lexicon.Basic }
		}
		if via := word.Draw(t, "via"); slices.Contains(words, via) && !slices.Contains(q.Avoid, via) {
			q.Via = via
		}

		got, err := ladder.Solve(t.Context(), lex, q)
		if err != nil {
			t.Fatal(err)
		}
		paths := bruteForce(words, func(w string) bool { return familiarity(w) == lexicon.Basic }, q)
		checkResult(t, q, words, paths, got)
		checkOrder(t, got, familiarity)
	})
}

func checkResult(t *rapid.T, q ladder.Query, words []string, paths [][]string, got ladder.Result) {
	want := ladder.Result{From: q.From, To: q.To, Count: int64(len(paths)), Paths: paths}
	want.Unknown = slices.DeleteFunc(distinct([]string{q.From, q.To}), func(w string) bool { return slices.Contains(words, w) })
	if len(paths) > 0 {
		want.Found, want.Steps, want.Length, want.Path = true, len(paths[0])-1, len(paths[0]), got.Paths[0]
	} else if !q.Strict || slices.Contains(words, q.To) {
		want.Isolated = slices.DeleteFunc(distinct([]string{q.From, q.Via, q.To}), func(end string) bool {
			return end == "" || slices.ContainsFunc(words, func(w string) bool { return plainStep(end, w, q.Flex) })
		})
	}
	want.Paths = slices.SortedFunc(slices.Values(want.Paths), slices.Compare)
	got.Paths = slices.SortedFunc(slices.Values(got.Paths), slices.Compare)
	got.Unknown, got.Isolated = slices.Sorted(slices.Values(got.Unknown)), slices.Sorted(slices.Values(got.Isolated))
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatal(diff)
	}
}

func checkOrder(t *rapid.T, got ladder.Result, familiarity func(string) lexicon.Familiarity) {
	cost := func(path []string) (total int) {
		for _, word := range path {
			total += map[lexicon.Familiarity]int{lexicon.Uncommon: 1, lexicon.Rare: 8}[familiarity(word)]
		}
		return total
	}
	if !slices.IsSortedFunc(got.Paths, func(a, b []string) int { return cost(a) - cost(b) }) {
		t.Fatalf("not the most familiar first: %v", got.Paths)
	}
}

func TestIsStepAgreesWithBruteForce(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("aяю")), 0, 4, -1)
	rapid.Check(t, func(t *rapid.T) {
		a, b, flex := word.Draw(t, "a"), word.Draw(t, "b"), rapid.Bool().Draw(t, "flex")
		if got := ladder.IsStep(a, b, flex); got != plainStep(a, b, flex) {
			t.Fatalf("got %v", got)
		}
	})
}
