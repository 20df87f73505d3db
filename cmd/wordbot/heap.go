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

// gcPercent returns the GOGC for a live heap of which some bytes hold pointers. The
// default of 100 would double the dictionaries, though they cost a collection nothing to scan.
func gcPercent(live, scanned uint64) int {
	const least, most = 10, 100
	return int(min(max(100*(scanned+spareHeap)/max(live, 1), least), most))
}

// paceCollector applies [gcPercent] after each collection until ctx ends, unless the operator has set GOGC.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" || ctx.Err() != nil {
		return
	}
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(heap)
	debug.SetGCPercent(gcPercent(heap[0].Value.Uint64(), heap[1].Value.Uint64()))
	// The next collection finds the samples unreachable, and so calls this again.
	runtime.AddCleanup(&heap[0], paceCollector, ctx)
}
