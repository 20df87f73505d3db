package picture

import (
	"bytes"
	"image/color"
)

// ink is one of the pure colours, and its index in every canvas's palette.
type ink uint8

const (
	transparent ink = iota
	card            // the background, and letters on a bright ink
	slate           // a tile that is not the subject
	steel           // outlines and plain routes
	ash             // the letters of a spent tile
	mist            // small print
	cream           // a tile, and letters on a dark ink
	sand            // the lower edge of a cream tile
	white
	amber // the subject
	mint  // where a word starts or a ladder ends
	sky
	rose
	lilac
	lime
	orange
	aqua
	orchid
	inkCount
)

// pureColours gives each bright ink enough contrast with card and slate to be read in greyscale.
var pureColours = [inkCount]color.RGBA{
	card:   {0x17, 0x20, 0x38, 0xff},
	slate:  {0x2c, 0x39, 0x5a, 0xff},
	steel:  {0x62, 0x73, 0x9e, 0xff},
	ash:    {0x84, 0x91, 0xb4, 0xff},
	mist:   {0xb4, 0xc0, 0xdc, 0xff},
	cream:  {0xfb, 0xf5, 0xe6, 0xff},
	sand:   {0xcd, 0xbd, 0x97, 0xff},
	white:  {0xff, 0xff, 0xff, 0xff},
	amber:  {0xff, 0xc2, 0x47, 0xff},
	mint:   {0x62, 0xdf, 0xb0, 0xff},
	sky:    {0x74, 0xc4, 0xff, 0xff},
	rose:   {0xff, 0x96, 0xa0, 0xff},
	lilac:  {0xc7, 0xac, 0xff, 0xff},
	lime:   {0xd3, 0xec, 0x7c, 0xff},
	orange: {0xff, 0x8f, 0x4d, 0xff},
	aqua:   {0x2f, 0xd3, 0xe0, 0xff},
	orchid: {0xf7, 0x84, 0xee, 0xff},
}

// solids holds a run of pixels in each ink. Copying one is far quicker than a loop.
var solids = func() (runs [inkCount][512]uint8) {
	for i := range runs {
		copy(runs[i][:], bytes.Repeat([]byte{uint8(i)}, len(runs[i])))
	}
	return runs
}()

var accents = [...]ink{amber, sky, rose, mint, lilac, lime}

// accent returns the bright ink for the nth of several things.
func accent(n int) ink { return accents[n%len(accents)] }

// opaque is the coverage of a pixel that lies wholly inside a shape.
const opaque = 8

// palette starts with the pure inks and gains the blends that smooth edges
// need. A picture with a byte a pixel encodes many times as fast as one in RGBA.
type palette struct {
	colours []color.RGBA
	// blends caches the results of blend. No blend has the index 0, so that marks an unknown one.
	blends [inkCount][256][opaque]uint8
}

func (p *palette) reset() {
	p.colours = append(p.colours[:0], pureColours[:]...)
	clear(p.blends[:])
}

// blend returns the index of the colour made by partly covering another.
// It is kept small enough to be inlined.
func (p *palette) blend(under uint8, over ink, coverage uint8) (index uint8) {
	if index = p.blends[over][under][coverage]; index == 0 {
		index = p.addBlend(under, over, coverage)
	}
	return index
}

func (p *palette) addBlend(under uint8, over ink, coverage uint8) uint8 {
	a, b := p.colours[under], p.colours[over]
	mix := func(a, b uint8) uint8 {
		return uint8((int(a)*int(opaque-coverage) + int(b)*int(coverage)) / opaque)
	}
	index := p.index(color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)})
	p.blends[over][under][coverage] = index
	return index
}

// index finds a colour that is close enough, or adds it. The tolerance grows as
// the palette fills, so that room is left for what is drawn last.
func (p *palette) index(want color.RGBA) uint8 {
	nearest, least := 0, 1<<30
	for i := 1; i < len(p.colours); i++ {
		if d := squaredDistance(p.colours[i], want); d < least {
			nearest, least = i, d
		}
	}
	if tolerance := len(p.colours) / 10; least <= tolerance*tolerance || len(p.colours) == 256 {
		return uint8(nearest)
	}
	p.colours = append(p.colours, want)
	return uint8(len(p.colours) - 1)
}

func squaredDistance(a, b color.RGBA) int {
	red, green := int(a.R)-int(b.R), int(a.G)-int(b.G)
	blue, alpha := int(a.B)-int(b.B), int(a.A)-int(b.A)
	return red*red + green*green + blue*blue + alpha*alpha
}
