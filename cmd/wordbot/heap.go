package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// spareHeap is the garbage that may gather between collections, on top of the size of the heap that holds pointers.
const spareHeap = 12 << 20

// The highest GOGC for each kind of process. At Go's default of 100 a small heap is
// collected every 4 MB, which keeps the cores of a batch waiting for each other.
const (
	botPercent   = 100
	batchPercent = 400
)

// gcPercent returns the GOGC for a live heap of which some bytes hold pointers. The
// default of 100 would double the dictionaries, though they cost a collection nothing to scan.
func gcPercent(live, scanned, most uint64) int {
	const least = 10
	return int(min(max(100*(scanned+spareHeap)/max(live, 1), least), most))
}

// paceCollector applies [gcPercent] after each collection until ctx ends, unless the operator has set GOGC.
func paceCollector(ctx context.Context, most uint64) {
	if os.Getenv("GOGC") != "" || ctx.Err() != nil {
		return
	}
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(heap)
	debug.SetGCPercent(gcPercent(heap[0].Value.Uint64(), heap[1].Value.Uint64(), most))
	// The next collection finds the samples unreachable, and so calls this again.
	runtime.AddCleanup(&heap[0], func(most uint64) { paceCollector(ctx, most) }, most)
}
