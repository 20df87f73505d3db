package picture

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"
)

// canvasPool reuses canvases, and limits how many are in use. Each holds about
// a megabyte, and more than one for each processor would finish no sooner.
type canvasPool struct {
	idle  sync.Pool
	inUse *semaphore.Weighted
	// largeInUse leaves one canvas for small pictures, so that they never wait behind large ones.
	largeInUse *semaphore.Weighted
}

var canvases = canvasPool{
	idle:       sync.Pool{New: func() any { return new(canvas) }},
	inUse:      semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
	largeInUse: semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1))),
}

// get waits for a canvas, and returns it as an empty card. The caller must put it back.
func (p *canvasPool) get(width, height int) *canvas {
	// Acquiring fails only when its context ends.
	if isLarge(width, height) {
		_ = p.largeInUse.Acquire(context.Background(), 1)
	}
	_ = p.inUse.Acquire(context.Background(), 1)
	c := p.idle.Get().(*canvas)
	c.reset(width, height)
	return c
}

func (p *canvasPool) put(c *canvas) {
	large := isLarge(c.width, c.height)
	p.idle.Put(c)
	p.inUse.Release(1)
	if large {
		p.largeInUse.Release(1)
	}
}

// isLarge is false for every picture of a game in play.
func isLarge(width, height int) bool { return width*height > 800_000 }
