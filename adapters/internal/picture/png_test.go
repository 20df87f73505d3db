package picture

import (
	"bytes"
	standard "hash/adler32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/bot/text"
)

func TestChecksumIsZlibs(t *testing.T) {
	random := make([]byte, 3<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(random)
	for _, data := range [][]byte{random, bytes.Repeat([]byte{0xff}, len(random))} {
		for _, size := range []int{0, 1, 7, 8, 9, 5553, 1<<20 + 3, len(data)} {
			if got, want := adler32(data[:size]), standard.Checksum(data[:size]); got != want {
				t.Errorf("%d bytes: got %x, want %x", size, got, want)
			}
		}
	}
}

// drawn returns a block's canvas, which is not the pool's.
func drawn(t failer, name string) *canvas {
	d, ok := layOut(text.English(), samples()[name])
	if !ok {
		t.Fatalf("%s has no picture", name)
	}
	var c canvas
	c.reset(d.size())
	d.draw(&c)
	return &c
}

func encodeByStandardLibrary(t failer, c *canvas, encoder *png.Encoder) []byte {
	m := &image.Paletted{Pix: c.rows[1:], Stride: 1 + c.width, Rect: image.Rect(0, 0, c.width, c.height)}
	for _, colour := range c.palette.colours {
		m.Palette = append(m.Palette, colour)
	}
	var file bytes.Buffer
	if err := encoder.Encode(&file, m); err != nil {
		t.Fatalf("encoding: %v", err)
	}
	return file.Bytes()
}

func TestFilesDecodeAsTheStandardLibrarysDo(t *testing.T) {
	for _, name := range []string{"board-one-tile", "hunt-in-play", "ladder-in-play", "map-recap"} {
		c := drawn(t, name)
		got := decodeWithinLimits(t, Picture{c.encode(), name})
		want := decodeWithinLimits(t, Picture{encodeByStandardLibrary(t, c, &png.Encoder{CompressionLevel: png.BestSpeed}), name})
		sameColour := func(a, b color.Color) bool { return color.NRGBAModel.Convert(a) == color.NRGBAModel.Convert(b) }
		if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || !slices.EqualFunc(got.Palette, want.Palette, sameColour) {
			t.Errorf("%s has other pixels or colours", name)
		}
	}
}
