package picture

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

var gallery = flag.String("gallery", "", "a folder to write the sample pictures to")

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustDraw(t failer, b chat.Block) (Picture, *image.Paletted) {
	t.Helper()
	p, ok := Draw(text.English(), b)
	if !ok {
		t.Fatalf("no picture")
	}
	return p, decodeWithinLimits(t, p)
}

func decodeWithinLimits(t failer, p Picture) *image.Paletted {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(p.PNG))
	if err != nil {
		t.Fatalf("decoding: %v", err)
	}
	if size := m.Bounds().Size(); size.X > 1700 || size.Y > 2700 || len(p.PNG) > 1<<20 {
		t.Fatalf("the picture is %v, in %d bytes", size, len(p.PNG))
	}
	if n := utf8.RuneCountInString(p.Alt); n == 0 || n > 1000 {
		t.Fatalf("the alt text has %d characters", n)
	}
	return m.(*image.Paletted)
}

func TestSamplesStayInsideTheirCard(t *testing.T) {
	for name, block := range samples() {
		t.Run(name, func(t *testing.T) {
			p, m := mustDraw(t, block)
			if *gallery != "" {
				if err := os.WriteFile(filepath.Join(*gallery, name+".png"), p.PNG, 0o644); err != nil {
					t.Error(err)
				}
			}
			w, h := m.Rect.Dx(), m.Rect.Dy()
			for i := cardRadius; i < max(w, h)-cardRadius; i++ {
				x, y := min(i, w-cardRadius), min(i, h-cardRadius)
				for _, at := range []image.Point{{x, 1}, {x, h - 2}, {1, y}, {w - 2, y}} {
					if ink(m.ColorIndexAt(at.X, at.Y)) != card {
						t.Fatalf("something reaches the edge at %v", at)
					}
				}
			}
		})
	}
}

func TestPicturesDependOnNothingDrawnBeforeOrMeanwhile(t *testing.T) {
	var group sync.WaitGroup
	for _, block := range []chat.Block{highlightedBoard(), recap(), fortnight(), climbed("HIT HoT")} {
		first, _ := mustDraw(t, block)
		group.Go(func() {
			for range 3 {
				stencils.Purge()
				if again, _ := Draw(text.English(), block); !bytes.Equal(again.PNG, first.PNG) {
					t.Errorf("%T came out differently", block)
				}
			}
		})
	}
	group.Wait()
}

func TestBlocksWithoutAPicture(t *testing.T) {
	for name, block := range map[string]chat.Block{
		"nil":              nil,
		"text":             chat.Text{chat.Plain("hello")},
		"text-only board":  chat.Board{Tiles: tiles("AB/CD"), TextOnly: true},
		"empty board":      chat.Board{Tiles: [][]string{{}}},
		"ragged board":     traced("AB/C"),
		"oversized board":  traced(strings.Repeat("A", 41)),
		"Korean board":     traced("가나/다라"),
		"combining mark":   chat.Board{Tiles: [][]string{{"И\u0301"}}},
		"unpictured":       chat.Ladder{Rungs: []chat.Rung{{Head: "HIT"}}},
		"empty ladder":     chat.Ladder{Pictured: true},
		"oversized word":   climbed(strings.Repeat("A", 65)),
		"Hebrew ladder":    climbed("אבג אבד"),
		"empty map":        chat.RouteMap{Routes: []chat.Route{{}}},
		"Korean map":       chat.RouteMap{Routes: []chat.Route{route("가나 가다", 1, "")}},
		"chart of nothing": chat.Chart{Title: "Points"},
	} {
		if _, ok := Draw(text.English(), block); ok {
			t.Errorf("%s: got a picture", name)
		}
	}
}

func TestAltText(t *testing.T) {
	all := samples()
	for name, want := range map[string]string{
		"board-plain":    "A letter board of 4 rows and 4 columns. Rows: P E R S; L A QU G; S I N E; T W R M.",
		"board-shaped":   "A letter board of 3 rows and 4 columns. Rows: . P I .; N blank A T; . R S ..",
		"board-sides":    "A letter board of 3 rows and 4 columns. ABCCED starts at row 1, column 1 and goes right, right, down, down, left. Rows: A B C E; S F C S; A D E E.",
		"ladder":         "A word ladder from COLD to WARM in 4 steps: COLD; CORD; CARD; WARD; WARM.",
		"ladder-daily":   "A word ladder to be built from COLD to WARM, with 4 empty rows.",
		"ladder-partial": "A word ladder to be built from STONE to MONEY. So far: STONE; SHONE; SHORE.",
		"map-all":        "A map of 3 word ladders from HIT to COG. HIT, HOT, DOT, DOG, COG; HIT, HOT, LOT, LOG, COG; HIT, HOT, HOG, DOG, COG.",
	} {
		if p, _ := mustDraw(t, all[name]); p.Alt != want {
			t.Errorf("%s:\n got %s\nwant %s", name, p.Alt, want)
		}
	}
}

func TestTextHasEnoughContrastInGreyscale(t *testing.T) {
	luminance := func(c color.RGBA) float64 { // as WCAG defines it
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	for bright := mist; bright < inkCount; bright++ {
		for _, dark := range []ink{card, slate} {
			if ratio := (luminance(pureColours[bright]) + 0.05) / (luminance(pureColours[dark]) + 0.05); ratio < 4.5 {
				t.Errorf("inks %d and %d have a contrast of %.1f", bright, dark, ratio)
			}
		}
	}
	for dark := slate; dark < inkCount; dark++ {
		if ratio := (luminance(paperColours[card]) + 0.05) / (luminance(paperColours[dark]) + 0.05); ratio < 4.5 {
			t.Errorf("ink %d has a contrast of %.1f with paper", dark, ratio)
		}
	}
}

func TestBlendsStayTrueWhenThePaletteIsFull(t *testing.T) {
	var p palette
	p.reset()
	for _, over := range []ink{card, white, slate} {
		for under := card; under < inkCount; under++ {
			for coverage := uint8(1); coverage < opaque; coverage++ {
				got := p.colours[p.blend(uint8(under), over, coverage)]
				grey := func(c color.RGBA) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
				want := (grey(p.colours[under])*int(opaque-coverage) + grey(p.colours[over])*int(coverage)) / opaque
				if off := grey(got) - want; off < -16 || off > 16 || got.A != 0xff {
					t.Errorf("%d eighths of ink %d over %d gave %v", coverage, over, under, got)
				}
			}
		}
	}
}

func TestAnyBlockIsDrawnWithinLimitsOrRefused(t *testing.T) {
	for seed := range 60 {
		block := anyBlock().Example(seed)
		if p, ok := Draw(text.English(), block); ok {
			decodeWithinLimits(t, p)
		} else if p.PNG != nil || p.Alt != "" {
			t.Errorf("seed %d: a refusal came with a picture", seed)
		}
	}
}

func anyBlock() *rapid.Generator[chat.Block] {
	word := rapid.OneOf(rapid.SampledFrom([]string{"A", "B", "QU", "GOAL", ""}), rapid.StringMatching(`[A-Z ]{1,70}`))
	return rapid.Custom(func(t *rapid.T) chat.Block {
		text := func() string { return word.Draw(t, "text") }
		upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "count") }
		number := func() int { return rapid.Int().Draw(t, "number") }
		switch upTo(3) {
		case 0:
			b, cols := chat.Board{Tiles: make([][]string, 1+upTo(39))}, 1+upTo(39)
			for i := range b.Tiles {
				b.Tiles[i] = rapid.SliceOfN(word, cols, cols).Draw(t, "row")
			}
			for range upTo(110) {
				at := chat.Cell{Row: upTo(len(b.Tiles)), Col: upTo(cols)}
				next := chat.Cell{Row: at.Row + upTo(2) - 1, Col: at.Col + upTo(3) - 1}
				b.Traces = append(b.Traces, chat.Trace{Word: text(), Path: []chat.Cell{at, next}[:upTo(2)]})
			}
			return b
		case 1:
			l := chat.Ladder{Pictured: true, Goal: text(), Blanks: number()}
			for range upTo(60) {
				l.Rungs = append(l.Rungs, chat.Rung{Head: "A", Changed: text(), Mark: text()})
			}
			return l
		case 2:
			m := chat.RouteMap{Goal: text(), Caption: text()}
			for range upTo(20) {
				m.Routes = append(m.Routes, chat.Route{Words: rapid.SliceOfN(word, 0, 34).Draw(t, "words"), Weight: number(), Label: text()})
			}
			return m
		}
		c := chat.Chart{Title: text()}
		for range upTo(50) {
			c.Bars = append(c.Bars, chat.Bar{Label: text(), Value: number()})
		}
		return c
	})
}

func TestAltTextNamesARouteOnce(t *testing.T) {
	p, _ := mustDraw(t, chat.RouteMap{Goal: "COG", Routes: []chat.Route{route("HOT COT COG", 0, "par"), route("HOT COT COG", 2, "")}})
	if want := "A map of 1 word ladder from HOT to COG. par: HOT, COT, COG."; p.Alt != want {
		t.Errorf("got %q, want %q", p.Alt, want)
	}
}
