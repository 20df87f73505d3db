package solvertest

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// RaceBatch sets whole runs of the program with some arguments and input against a baseline,
// which returns the time that it would need for that input. It reports the ratio on one
// core, and that of two cores to one. The output of each run must pass check.
func RaceBatch(b *testing.B, args []string, input string, baseline func() time.Duration, check func(output string) bool) {
	program := filepath.Join(b.TempDir(), "wordbot")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, "../../cmd/wordbot").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	run := func(cores string) time.Duration {
		cmd := exec.CommandContext(b.Context(), program, args...)
		cmd.Env = []string{"GOMAXPROCS=" + cores, "WORDBOT_WORDS=" + BenchmarkWords()}
		cmd.Stdin = strings.NewReader(input)
		start := time.Now()
		output, err := cmd.Output()
		took := time.Since(start)
		if err != nil || !check(string(output)) {
			b.Fatalf("the product and the baseline disagree, or %v", err)
		}
		return took
	}
	// Other work on the machine only ever adds time, so the best of each counts.
	var slow, oneCore, twoCores []time.Duration
	for b.Loop() {
		slow = append(slow, baseline())
		oneCore, twoCores = append(oneCore, run("1")), append(twoCores, run("2"))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Min(slow).Seconds(), "baseline-s")
	b.ReportMetric(slices.Min(oneCore).Seconds(), "one-core-s")
	b.ReportMetric(slices.Min(slow).Seconds()/slices.Min(oneCore).Seconds(), "times-as-fast")
	b.ReportMetric(slices.Min(oneCore).Seconds()/slices.Min(twoCores).Seconds(), "two-cores-to-one")
}
