package picture

import (
	"image"
	"math"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// maxStencils bounds the cache at a few megabytes.
const maxStencils = 1024

// shape is a comparable description of a figure, and so its key in the cache.
type shape interface{ rasterise() *stencil }

// The size is a positive constant, so this cannot fail.
var stencils, _ = lru.New[shape, *stencil](maxStencils)

func stencilOf(s shape) *stencil {
	cached, ok := stencils.Get(s)
	if !ok {
		cached = s.rasterise()
		stencils.Add(s, cached)
	}
	return cached
}

// stencil is a rasterised shape, placed relative to its origin. It is immutable.
type stencil struct {
	runs []run
	// These two are for glyphs.
	advance fixed.Int26_6
	missing bool
}

// run is a stretch of one row that a shape covers evenly.
type run struct {
	y, left, right int16
	coverage       uint8 // 1 to opaque
}

// runsOf reads a mask whose top left corner belongs at a point.
func runsOf(mask *image.Alpha, corner image.Point) []run {
	var runs []run
	for y := range mask.Rect.Dy() {
		var previous uint8
		for x, alpha := range mask.Pix[y*mask.Stride:][:mask.Rect.Dx()] {
			coverage := uint8((int(alpha)*opaque + 127) / 255)
			switch left := int16(corner.X + x); coverage {
			case 0:
			case previous:
				runs[len(runs)-1].right++
			default:
				runs = append(runs, run{int16(corner.Y + y), left, left + 1, coverage})
			}
			previous = coverage
		}
	}
	return slices.Clone(runs)
}

// polygon has its corners in the complex plane, where a rotation is a multiplication.
type polygon []complex128

func toComplex(p image.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }

func rasterisePolygons(polygons ...polygon) *stencil {
	var bounds image.Rectangle
	for _, p := range slices.Concat(polygons...) {
		x, y := int(math.Floor(real(p))), int(math.Floor(imag(p)))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	rasterizer := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, corners := range polygons {
		for i, p := range corners {
			p -= toComplex(bounds.Min)
			if i == 0 {
				rasterizer.MoveTo(float32(real(p)), float32(imag(p)))
			} else {
				rasterizer.LineTo(float32(real(p)), float32(imag(p)))
			}
		}
		rasterizer.ClosePath()
	}
	mask := image.NewAlpha(rasterizer.Bounds())
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return &stencil{runs: runsOf(mask, bounds.Min)}
}
