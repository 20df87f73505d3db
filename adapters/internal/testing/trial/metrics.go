package trial

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
)

const megabyte = 1e6

// metrics is one reading of /metrics, by series.
type metrics map[string]float64

func (p *process) metrics(r *run) metrics {
	reading := metrics{}
	for line := range strings.Lines(p.get(r, "/metrics")) {
		if cut := strings.LastIndexByte(line, ' '); cut > 0 && line[0] != '#' {
			reading[line[:cut]], _ = strconv.ParseFloat(strings.TrimSpace(line[cut:]), 64)
		}
	}
	return reading
}

// level is what a bot at rest holds on to.
type level struct{ heap, goroutines float64 }

// level reads the live heap from the collector's goal, which is a fixed multiple
// of what it last found alive. The bytes in use would count garbage too. The
// readings' own garbage brings on the collections, and the first two empty the pools.
func (p *process) level(r *run) level {
	const collections, cycles = "go_gc_duration_seconds_count", 5
	first := p.metrics(r)
	least := level{math.Inf(1), math.Inf(1)}
	for m := first; m[collections] < first[collections]+cycles; m = p.metrics(r) {
		least.heap = min(least.heap, m["go_memstats_next_gc_bytes"]/(1+m["go_gc_gogc_percent"]/100))
		least.goroutines = min(least.goroutines, m["go_goroutines"])
	}
	return least
}

// peakResident is the most memory that the process has ever had, in bytes. Only Linux tells.
func (p *process) peakResident(r *run) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.system.Pid))
	r.must(err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	r.must(err)
	return kibibytes * 1024
}

func (p *process) reportResident(r *run, label string, limit float64) {
	peak := p.peakResident(r)
	r.require(peak < limit, label, "%.0f MB (limit %.0f)", peak/megabyte, limit/megabyte)
}
