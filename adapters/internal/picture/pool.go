package picture

import (
	"runtime"
	"sync"
)

// canvasPool reuses canvases, and limits how many are in use. Each holds about
// a megabyte, and more than one for each processor would finish no sooner.
type canvasPool struct {
	idle  sync.Pool
	inUse chan struct{}
	// largeInUse leaves one canvas for small pictures, so that they never wait behind large ones.
	largeInUse chan struct{}
}

var canvases = canvasPool{
	idle:       sync.Pool{New: func() any { return new(canvas) }},
	inUse:      make(chan struct{}, runtime.GOMAXPROCS(0)),
	largeInUse: make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1)),
}

// get waits for a canvas, and returns it as an empty card. The caller must put it back.
func (p *canvasPool) get(width, height int) *canvas {
	if isLarge(width, height) {
		p.largeInUse <- struct{}{}
	}
	p.inUse <- struct{}{}
	c := p.idle.Get().(*canvas)
	c.reset(width, height)
	return c
}

func (p *canvasPool) put(c *canvas) {
	large := isLarge(c.width, c.height)
	p.idle.Put(c)
	<-p.inUse
	if large {
		<-p.largeInUse
	}
}

// isLarge is false for every picture of a game in play.
func isLarge(width, height int) bool { return width*height > 800_000 }
