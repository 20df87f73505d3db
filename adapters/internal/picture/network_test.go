package picture

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

// sketch writes rows with slashes between them, and the lane as a bar.
func sketch(n *network) string {
	var rows []string
	for _, row := range n.rows {
		var words string
		for _, s := range row {
			words += cmp.Or(s.word, "|")
		}
		rows = append(rows, words)
	}
	return strings.Join(rows, "/")
}

func towardsZ(routes ...string) chat.RouteMap {
	m := chat.RouteMap{Goal: "Z"}
	for _, words := range routes {
		m.Routes = append(m.Routes, chat.Route{Words: strings.Split(words, ""), Weight: 2})
	}
	return m
}

func TestRoutesMerge(t *testing.T) {
	for name, c := range map[string]struct {
		routes  []string
		want    string
		leftOut int
	}{
		"shared words":         {[]string{"ABCZ", "ABDZ"}, "A/B/CD/Z", 0},
		"unequal lengths":      {[]string{"ABZ", "ACDEZ", "ACDZ"}, "A/BC/D|/E|/Z", 0},
		"longest unfinished":   {[]string{"ABZ", "ACDE"}, "A/BC/D|/E|/Z", 0},
		"nobody finished":      {[]string{"AB", "ACD"}, "A/BC/D", 0},
		"the start is the end": {[]string{"Z"}, "Z", 0},
		"a word at two steps":  {[]string{"ABCZ", "ACZ", "ADBCZ"}, "A/D||/B|/C/Z", 0},
		"opposite orders":      {[]string{"ABCZ", "ACBZ"}, "A/B|/C|/Z", 0},
		"too wide":             {[]string{"ABZ", "ACZ", "ADZ", "AEZ", "AFZ", "AGZ", "AHIZ", "ABZ"}, "A/BCDEFG/Z", 1},
		"too long":             {[]string{strings.Repeat("AB", 16) + "Z", "AZ"}, "A/Z", 1},
	} {
		if n := newNetwork(towardsZ(c.routes...)); sketch(n) != c.want || n.leftOut != c.leftOut {
			t.Errorf("%s: got %s with %d left out, want %s with %d", name, sketch(n), n.leftOut, c.want, c.leftOut)
		}
	}
}

func TestLinksAddUpWeightsAndLabels(t *testing.T) {
	m := towardsZ("ABCZ", "ABDZ")
	m.Routes[1].Label = "par"
	n := newNetwork(m)
	shared, plain := n.stopAt(0, "A", leg{}).out[0], n.stopAt(2, "C", leg{}).out[0]
	if shared.weight != 4 || !slices.Equal(shared.highlights, highlightSet{0}) || plain.weight != 2 || len(plain.highlights) > 0 {
		t.Errorf("got the shared link %+v and the plain one %+v", shared, plain)
	}
}

func TestUntangling(t *testing.T) {
	for name, c := range map[string]struct {
		routes    chat.RouteMap
		crossings int
	}{
		"tangled by its order": {towardsZ("ABEZ", "ACFZ", "ADEZ", "ABGZ"), 0},
		"a recap":              {recap(), 0},
		"one cannot be helped": {towardsZ("ABDZ", "ABEZ", "ACDZ", "ACEZ"), 1},
	} {
		n := newNetwork(c.routes)
		if n.untangle(); n.crossings() != c.crossings {
			t.Errorf("%s: %s has %d crossings, want %d", name, sketch(n), n.crossings(), c.crossings)
		}
		for _, row := range n.rows {
			for i, s := range row[1:] {
				if s.x-s.reach() < row[i].x+row[i].reach() {
					t.Errorf("%s: %q and %q overlap", name, row[i].word, s.word)
				}
			}
		}
	}
}

func TestDrawingLeavesTheRoutesAlone(t *testing.T) {
	m := recap()
	mustDraw(t, m)
	if !slices.EqualFunc(m.Routes, recap().Routes, func(a, b chat.Route) bool { return slices.Equal(a.Words, b.Words) }) {
		t.Errorf("the routes became %v", m.Routes)
	}
}
