package ladder_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// BenchmarkLadder sets a whole answer (path, count, most familiar) for random
// pairs of five-letter words against the textbook search for the distance alone.
func BenchmarkLadder(b *testing.B) {
	lex := solvertest.BenchmarkLexicon(b)
	set, queries := randomPairs(lex, 500)
	solve(b, lex, queries[0]) // builds the graph

	want, got := make([]int, len(queries)), make([]int, len(queries))
	solvertest.Race(b, len(queries), func() {
		for i, q := range queries {
			want[i] = textbookLength(set, q.From, q.To)
		}
	}, func() {
		for i, q := range queries {
			result, _ := ladder.Solve(b.Context(), lex, q)
			got[i] = result.Length
		}
	})
	if !slices.Equal(got, want) {
		b.Fatal("the product and the baseline disagree")
	}
}

// BenchmarkBatch runs "wordbot ladder --batch" as a user does. The textbook
// is too slow for every pair, so its time is scaled up from a sample.
func BenchmarkBatch(b *testing.B) {
	const pairs, sample = 100_000, 500
	set, queries := randomPairs(solvertest.BenchmarkLexicon(b), pairs)
	var input strings.Builder
	for _, q := range queries {
		fmt.Fprintln(&input, q)
	}
	want := make([]int, sample)
	solvertest.RaceBatch(b, []string{"ladder", "--batch"}, input.String(), func() time.Duration {
		return pairs / sample * solvertest.Time(func() {
			for i, q := range queries[:sample] {
				want[i] = textbookLength(set, q.From, q.To)
			}
		})
	}, func(output string) bool {
		lines := strings.Split(strings.TrimSpace(output), "\n")
		return len(lines) == pairs && slices.EqualFunc(lines[:sample], want, func(line string, length int) bool {
			return strings.Contains(line, fmt.Sprintf(`"length":%d,`, length))
		})
	})
}

// randomPairs returns the five-letter words, and queries between them.
func randomPairs(lex *lexicon.Lexicon, count int) (map[string]bool, []ladder.Query) {
	words := slices.Collect(lex.Words(5))
	set := map[string]bool{}
	for _, word := range words {
		set[word] = true
	}
	random := rand.New(rand.NewPCG(1, 1))
	queries := make([]ladder.Query, count)
	for i := range queries {
		queries[i] = ladder.Query{From: words[random.IntN(len(words))], To: words[random.IntN(len(words))]}
	}
	return set, queries
}

// textbookLength tries 26 letters at each position against a map.
func textbookLength(words map[string]bool, from, to string) int {
	lengths := map[string]int{from: 1}
	for queue := []string{from}; len(queue) > 0 && lengths[to] == 0; queue = queue[1:] {
		next := []byte(queue[0])
		for i, original := range next {
			for next[i] = 'a'; next[i] <= 'z'; next[i]++ {
				if words[string(next)] && lengths[string(next)] == 0 {
					word := string(next)
					lengths[word], queue = lengths[queue[0]]+1, append(queue, word)
				}
			}
			next[i] = original
		}
	}
	return lengths[to]
}

// BenchmarkFirstLadder includes building the graph, as a command line must.
func BenchmarkFirstLadder(b *testing.B) {
	for _, text := range []string{"hit cog", "words graph", "seed forest flex"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				// Another language makes a fresh lexicon of the built-in words.
				lex, _, err := lexicon.Load(lexicon.Source{Language: "fr"})
				if err != nil {
					b.Fatal(err)
				}
				ask(b, lex, text)
			}
		})
	}
}
