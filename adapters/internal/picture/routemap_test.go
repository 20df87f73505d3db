package picture

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// anyRace draws routes from so few words that they meet at any step, in any order.
func anyRace(t *rapid.T) chat.RouteMap {
	m := chat.RouteMap{Goal: "Z"}
	letters, padding := rapid.IntRange(2, 25).Draw(t, "words"), strings.Repeat("W", rapid.IntRange(0, 12).Draw(t, "padding"))
	for range rapid.IntRange(1, 12).Draw(t, "routes") {
		r := chat.Route{Words: []string{"A" + padding}, Weight: rapid.IntRange(0, 30).Draw(t, "weight")}
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, letters-1), 0, 30).Draw(t, "steps") {
			r.Words = append(r.Words, string(rune('A'+n))+padding)
		}
		if rapid.IntRange(0, 4).Draw(t, "finish") > 0 {
			r.Words = append(r.Words, m.Goal)
		}
		r.Label = rapid.SampledFrom([]string{"", "par"}).Draw(t, "label")
		m.Routes = append(m.Routes, r)
	}
	return m
}

func TestMapHasEachWordOnceAndNoLegThroughABox(t *testing.T) {
	check := func(t failer, m chat.RouteMap) {
		if d, ok := layOutRouteMap(text.English(), m); ok {
			checkWordsAndLegs(t, d.(*routeMapDrawing))
			checkClearance(t, d.(*routeMapDrawing))
		}
	}
	for _, m := range []chat.RouteMap{race(), recap(), densestMap(chat.RouteMapRows, 8)} {
		if n := newNetwork(m); n.leftOut > 0 {
			t.Errorf("%d routes are left out of %s", n.leftOut, sketch(n))
		}
		check(t, m)
	}
	rapid.Check(t, func(t *rapid.T) { check(t, anyRace(t)) })
}

// checkWordsAndLegs reads the map as a player would: it must show every leg that
// was taken, in its direction, and no other.
func checkWordsAndLegs(t failer, d *routeMapDrawing) {
	taken, shown, seen := map[leg]bool{}, map[leg]bool{}, map[string]bool{}
	for _, r := range d.routes {
		for _, l := range legsOf(r.Words) {
			taken[l] = true
		}
	}
	for _, s := range slices.Concat(d.rows...) {
		if s.word == "" {
			continue
		}
		if seen[s.word] {
			t.Fatalf("%s shows %s twice", sketch(d.network), s.word)
		}
		seen[s.word] = true
		for _, l := range s.out {
			end := l.to
			for end.word == "" && len(end.out) == 1 {
				end = end.out[0].to
			}
			for way, goes := range map[leg]bool{{s.word, end.word}: l.descended, {end.word, s.word}: l.climbed} {
				if goes && !taken[way] {
					t.Fatalf("nobody took %v", way)
				}
				shown[way] = shown[way] || goes
			}
		}
	}
	for l := range taken {
		if !shown[l] {
			t.Fatalf("%s lacks %v", sketch(d.network), l)
		}
	}
}

func checkClearance(t failer, d *routeMapDrawing) {
	for _, l := range d.links {
		checkLineIsClear(t, d, l, line{width: d.weightWidth(l)})
		for _, highlight := range l.highlights {
			checkLineIsClear(t, d, l, l.track(highlight))
		}
	}
}

func checkLineIsClear(t failer, d *routeMapDrawing, l *link, style line) {
	from, course := d.course(l, style)
	points := course.points()
	for r := l.from.row; r <= l.to.row; r++ {
		for _, other := range d.rows[r] {
			if other.word == "" || other == l.from || other == l.to {
				continue
			}
			box := d.box(other).Sub(from)
			if slices.ContainsFunc(points, func(p complex128) bool { return distance(p, box) <= float64(style.width)/2 }) {
				t.Fatalf("a leg from row %d of %s touches %s", l.from.row, sketch(d.network), other.word)
			}
		}
	}
}

func distance(p complex128, box image.Rectangle) float64 {
	outside := func(v float64, low, high int) float64 { return max(float64(low)-v, v-float64(high), 0) }
	return math.Hypot(outside(real(p), box.Min.X, box.Max.X), outside(imag(p), box.Min.Y, box.Max.Y))
}
