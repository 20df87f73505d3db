package lexicon_test

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// BenchmarkLoadScaling loads a shuffled list, and one ten times its size.
func BenchmarkLoadScaling(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	file := func(words int) string {
		var text strings.Builder
		for range words {
			for range 6 + random.IntN(8) {
				text.WriteByte('a' + byte(random.IntN(26)))
			}
			text.WriteByte('\n')
		}
		return writeFile(b, text.String())
	}
	paths := [2]string{file(200_000), file(2_000_000)}
	var took [2]time.Duration
	var allocated, kept [2]float64
	for b.Loop() {
		for i, path := range paths {
			var lex *lexicon.Lexicon
			var before, after runtime.MemStats
			live := solvertest.LiveMB()
			runtime.ReadMemStats(&before)
			took[i] += solvertest.Time(func() { lex, _ = load(b, lexicon.Source{Words: path}) })
			runtime.ReadMemStats(&after)
			allocated[i], kept[i] = float64(after.TotalAlloc-before.TotalAlloc), solvertest.LiveMB()-live
			runtime.KeepAlive(lex)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[1].Seconds()/float64(b.N), "large-s")
	b.ReportMetric(float64(took[1])/float64(took[0]), "time-ratio")
	b.ReportMetric(allocated[1]/allocated[0], "allocated-ratio")
	b.ReportMetric(kept[1]/kept[0], "kept-ratio")
}

func buildIndexes(lex *lexicon.Lexicon) {
	inside := (*dictionary.Dictionary)(lex)
	for letters := range wordlist.MaxLetters + 1 {
		inside.Graph(letters)
	}
	inside.Tries()
}

// BenchmarkLiveHeap reports the heap with every graph and the trie built, and
// what one group that allowed and denied ten words each adds to that.
func BenchmarkLiveHeap(b *testing.B) {
	lex := solvertest.BenchmarkLexicon(b)
	buildIndexes(lex)
	whole := solvertest.LiveMB()
	allow := strings.Fields("zat zold zarm zords zit zog zeeds zaying zlanet zo")
	deny := strings.Fields("cat cold warm words hit cog seeds saying planet go")
	var groups []*lexicon.Lexicon
	for b.Loop() {
		groups = append(groups, lex.Amend(allow, deny))
		buildIndexes(groups[len(groups)-1])
	}
	b.ReportMetric(whole, "live-MB")
	b.ReportMetric((solvertest.LiveMB()-whole)*1000/float64(len(groups)), "kB-per-group")
	runtime.KeepAlive(groups)
}
