package main

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
)

func TestGCPercentLeavesDictionariesOut(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct {
		name          string
		live, scanned uint64
		want          int
	}{
		{"before the first collection", 0, 0, 100},
		{"English alone", 15 * mb, 5 * mb, 100},
		{"a crowd of players", 100 * mb, 90 * mb, 100},
		{"seven languages", 60 * mb, 6 * mb, 30},
		{"a huge word list", 1000 * mb, 6 * mb, 10},
	} {
		if got := gcPercent(c.live, c.scanned, botPercent); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

func TestTheCollectorFollowsAGrowingHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	paceCollector(ctx, botPercent)
	dictionary := make([]byte, 10*spareHeap)
	percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	for range 100 {
		runtime.GC()
		if metrics.Read(percent); percent[0].Value.Uint64() < 50 {
			runtime.KeepAlive(dictionary)
			return
		}
	}
	t.Errorf("GOGC is still %d", percent[0].Value.Uint64())
}
