package picture

import (
	"image"
	"image/draw"
	"image/png"
	"io"
	"maps"
	"slices"
	"testing"
	"time"
)

// BenchmarkBoardAgainstRGBA takes turns between drawing and encoding a
// highlighted board, and only encoding the same picture as RGBA.
func BenchmarkBoardAgainstRGBA(b *testing.B) {
	board := highlightedBoard()
	_, m := mustDraw(b, board)
	rgba := image.NewRGBA(m.Rect)
	// Without its clear corners the baseline has no alpha, which is quicker.
	draw.Draw(rgba, rgba.Rect, image.NewUniform(pureColours()[card]), image.Point{}, draw.Src)
	draw.Draw(rgba, rgba.Rect, m, image.Point{}, draw.Over)

	var drawing, baseline time.Duration
	for b.Loop() {
		start := time.Now()
		Draw(board)
		drawn := time.Now()
		if err := png.Encode(io.Discard, rgba); err != nil {
			b.Fatal(err)
		}
		drawing, baseline = drawing+drawn.Sub(start), baseline+time.Since(drawn)
	}
	b.ReportMetric(float64(drawing)/float64(b.N), "ns/op")
	b.ReportMetric(float64(baseline)/float64(b.N), "baseline-ns/op")
	b.ReportMetric(float64(baseline)/float64(drawing), "times-as-fast")
}

func BenchmarkSamples(b *testing.B) {
	all := samples()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Draw(all[name])
			}
		})
	}
}
