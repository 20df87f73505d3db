package picture

import (
	"image/png"
	"runtime"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/sync/semaphore"
)

// maxStencils bounds the cache at a few megabytes.
const maxStencils = 1024

// studio holds what all pictures share. None of it affects how one looks.
type studio struct {
	font     *opentype.Font
	stencils *lru.Cache[shape, *stencil]
	canvases sync.Pool
	// easels limits the canvases in use. Each holds over a megabyte, and more
	// than one for each processor would finish no sooner.
	easels *semaphore.Weighted
	// largeEasels keeps large pictures from taking every easel, so that small ones never wait behind them.
	largeEasels *semaphore.Weighted
}

var sharedStudio = sync.OnceValue(func() *studio {
	// Both arguments are constants, so neither call can fail.
	font, _ := opentype.Parse(gobold.TTF)
	stencils, _ := lru.New[shape, *stencil](maxStencils)
	processors := int64(runtime.GOMAXPROCS(0))
	return &studio{font: font, stencils: stencils, easels: semaphore.NewWeighted(processors), largeEasels: semaphore.NewWeighted(max(processors-1, 1))}
})

func (s *studio) stencil(of shape) *stencil {
	cut, ok := s.stencils.Get(of)
	if !ok {
		cut = of.cut()
		s.stencils.Add(of, cut)
	}
	return cut
}

// encoderBuffer is a [png.EncoderBufferPool] of one, for a canvas to keep.
type encoderBuffer struct{ buffer *png.EncoderBuffer }

func (e *encoderBuffer) Get() *png.EncoderBuffer  { return e.buffer }
func (e *encoderBuffer) Put(b *png.EncoderBuffer) { e.buffer = b }
