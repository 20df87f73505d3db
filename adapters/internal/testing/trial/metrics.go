package trial

import (
	"context"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
)

const megabyte = 1e6

// metrics is one reading of /metrics, by series.
type metrics map[string]float64

func (p *process) metrics(ctx context.Context) (metrics, error) {
	text, err := p.get(ctx, "/metrics")
	reading := metrics{}
	for line := range strings.Lines(text) {
		if cut := strings.LastIndexByte(line, ' '); cut > 0 && line[0] != '#' {
			reading[line[:cut]], _ = strconv.ParseFloat(strings.TrimSpace(line[cut:]), 64)
		}
	}
	return reading, err
}

// level is what a bot at rest holds on to.
type level struct{ heap, goroutines float64 }

// level reads the live heap from the collector's goal, which is a fixed multiple
// of what it last found alive. The bytes in use would count garbage too. The
// readings' own garbage brings on the collections, and the first two empty the pools.
func (p *process) level(ctx context.Context) (level, error) {
	const collections, cycles = "go_gc_duration_seconds_count", 5
	first, err := p.metrics(ctx)
	least := level{math.Inf(1), math.Inf(1)}
	for m := first; err == nil && m[collections] < first[collections]+cycles; m, err = p.metrics(ctx) {
		least.heap = min(least.heap, m["go_memstats_next_gc_bytes"]/(1+m["go_gc_gogc_percent"]/100))
		least.goroutines = min(least.goroutines, m["go_goroutines"])
	}
	return least, err
}

// peakResident is the most memory that the process has ever had, in bytes. Only Linux tells.
func (p *process) peakResident() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.system.Pid))
	if err != nil {
		return 0, fmt.Errorf("read the bot's peak memory: %w", err)
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024, err
}

func (p *process) reportResident(r *Report, label string, limit float64) error {
	peak, err := p.peakResident()
	if err == nil {
		r.require(peak < limit, label, "%.0f MB (limit %.0f)", peak/megabyte, limit/megabyte)
	}
	return err
}
