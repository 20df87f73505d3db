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

	"github.com/wordbot/wordbot/bot/text"
)

// BenchmarkBoardAgainstRGBA takes turns between drawing and encoding a
// highlighted board, and only encoding the same picture as RGBA.
func BenchmarkBoardAgainstRGBA(b *testing.B) {
	board := highlightedBoard()
	_, m := mustDraw(b, board)
	rgba := image.NewRGBA(m.Rect)
	// Without its clear corners the baseline has no alpha, which is quicker.
	draw.Draw(rgba, rgba.Rect, image.NewUniform(pureColours[card]), image.Point{}, draw.Src)
	draw.Draw(rgba, rgba.Rect, m, image.Point{}, draw.Over)

	var drawing, baseline time.Duration
	for b.Loop() {
		start := time.Now()
		Draw(text.English(), board)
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

// keptBuffer is a [png.EncoderBufferPool] of one.
type keptBuffer struct{ buffer *png.EncoderBuffer }

func (k *keptBuffer) Get() *png.EncoderBuffer  { return k.buffer }
func (k *keptBuffer) Put(b *png.EncoderBuffer) { k.buffer = b }

// BenchmarkEncoderAgainstStandardLibrary takes turns between the two on a move's
// picture. The standard library is at its fastest, and keeps its buffers too.
func BenchmarkEncoderAgainstStandardLibrary(b *testing.B) {
	for _, name := range []string{"hunt-in-play", "ladder-in-play"} {
		b.Run(name, func(b *testing.B) {
			c, standard := drawn(b, name), &png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &keptBuffer{}}
			var own, baseline time.Duration
			var size, baselineSize int
			for b.Loop() {
				start := time.Now()
				size = len(c.encode())
				encoded := time.Now()
				baselineSize = len(encodeByStandardLibrary(b, c, standard))
				own, baseline = own+encoded.Sub(start), baseline+time.Since(encoded)
			}
			b.ReportMetric(float64(own)/float64(b.N), "ns/op")
			b.ReportMetric(float64(baseline)/float64(own), "times-as-fast")
			b.ReportMetric(float64(size)/float64(baselineSize), "times-the-size")
		})
	}
}

func BenchmarkSamples(b *testing.B) {
	all := samples()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Draw(text.English(), all[name])
			}
		})
	}
}

// BenchmarkMoveAgainstPlainBoard takes turns between the costliest pictures that
// a move draws and a bare board of sixteen tiles.
func BenchmarkMoveAgainstPlainBoard(b *testing.B) {
	all := samples()
	for _, name := range []string{"hunt-six", "ladder-in-play-60", "ladder-marked-60"} {
		b.Run(name, func(b *testing.B) {
			var move, baseline time.Duration
			for b.Loop() {
				start := time.Now()
				Draw(text.English(), all[name])
				drawn := time.Now()
				Draw(text.English(), all["board-plain"])
				move, baseline = move+drawn.Sub(start), baseline+time.Since(drawn)
			}
			b.ReportMetric(float64(move)/float64(b.N), "ns/op")
			b.ReportMetric(float64(move)/float64(baseline), "times-the-cost")
		})
	}
}
