// Package solvertest holds what the tests and benchmarks of the solvers share.
package solvertest

import (
	"flag"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Main runs a package's tests with the same random cases every time. The flags
// -rapid.seed and -rapid.checks still choose others.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// Lexicon returns a dictionary of words that are all everyday.
func Lexicon(t testing.TB, language string, words ...string) *lexicon.Lexicon {
	t.Helper()
	lex, err := lexicon.New(words, nil, language)
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

// BenchmarkWords returns the file that WORDBOT_BENCH_WORDS names, if any.
func BenchmarkWords() string { return os.Getenv("WORDBOT_BENCH_WORDS") }

// BenchmarkLexicon returns the list in that file, or else the built-in one.
func BenchmarkLexicon(b *testing.B) *lexicon.Lexicon {
	b.Helper()
	lex, _, err := lexicon.Load(lexicon.Source{Words: BenchmarkWords()})
	if err != nil {
		b.Fatal(err)
	}
	return lex
}

// Time returns how long work takes.
func Time(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// Race gives a baseline and the product the same time, by turns, so that both
// meet the same machine. Each does some jobs a call. It reports the time that
// each takes for a job, and the ratio.
func Race(b *testing.B, jobs int, baseline, product func()) {
	var slow, fast time.Duration
	products := 0
	for b.Loop() {
		slow += Time(baseline)
		runtime.GC() // The baseline's garbage is not the product's to collect.
		for ; fast < slow; products++ {
			fast += Time(product)
		}
	}
	slowJob, fastJob := slow.Seconds()/float64(b.N*jobs), fast.Seconds()/float64(products*jobs)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowJob*1e6, "baseline-µs")
	b.ReportMetric(fastJob*1e6, "product-µs")
	b.ReportMetric(slowJob/fastJob, "times-as-fast")
}

// LiveMB returns the size of the reachable heap, in millions of bytes.
func LiveMB() float64 {
	runtime.GC()
	runtime.GC() // A pool is emptied in two steps.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
