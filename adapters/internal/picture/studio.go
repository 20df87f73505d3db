package picture

import (
	"image/png"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// maxStencils bounds the cache at a few megabytes.
const maxStencils = 1024

// studio holds what all pictures share. None of it affects how one looks.
type studio struct {
	font     *opentype.Font
	stencils *lru.Cache[shape, *stencil]
	canvases sync.Pool
}

var sharedStudio = sync.OnceValue(func() *studio {
	// Both arguments are constants, so neither call can fail.
	font, _ := opentype.Parse(gobold.TTF)
	stencils, _ := lru.New[shape, *stencil](maxStencils)
	return &studio{font: font, stencils: stencils}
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
