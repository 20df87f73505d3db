package say

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestTextLeavesBracesInSpansAlone(t *testing.T) {
	want := chat.Text{chat.Code("{}"), chat.Plain(" and "), chat.Strong("b"), chat.Plain(".")}
	if diff := cmp.Diff(want, Text("{} and {}{}.", chat.Code("{}"), chat.Strong("b"), chat.Plain(""))); diff != "" {
		t.Error(diff)
	}
}

func TestFigures(t *testing.T) {
	for want, got := range map[chat.Plain]chat.Plain{
		"999": Number(999), "1,045": Number(1045), "-100": Number(-100), "9,223,372,036,854,775,807": Number(int64(1<<63 - 1)),
		"1 step": Count(1, "step"), "0 steps": Count(0, "step"),
		"45 seconds": Duration(45 * time.Second), "1 minute": Duration(59600 * time.Millisecond), "2 minutes 1 second": Duration(121 * time.Second),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStepSetsTheNewLetterApart(t *testing.T) {
	for _, c := range [][3]string{
		{"hit", "hot", "H|O|T"}, {"hit", "hit", "HIT||"}, {"cat", "coat", "C|O|AT"}, {"cat", "cats", "CAT|S|"}, {"coat", "cat", "CAT||"}, {"мой", "бой", "|Б|ОЙ"},
	} {
		if r := Step(c[0], c[1]); r.Head+"|"+r.Changed+"|"+r.Tail != c[2] {
			t.Errorf("%s to %s: got %+v, want %s", c[0], c[1], r, c[2])
		}
	}
}

func TestTiesShareAPlace(t *testing.T) {
	places := []Place{{Score: 9}, {Score: 9}, {Score: 7}, {Score: 5}, {Score: 5}}
	for i, want := range []int{1, 1, 3, 4, 4} {
		if got := Rank(places, i); got != want {
			t.Errorf("line %d has place %d, want %d", i, got, want)
		}
	}
}

func TestRouteMapKeepsTheFirstRoutesThatFit(t *testing.T) {
	var routes []chat.Route
	for i := range 20 {
		routes = append(routes, chat.Route{Words: []string{"from", fmt.Sprint("w", i%10), "goal"}})
	}
	routeMap, shown := RouteMap("goal", routes)
	if shown != 2*chat.RouteMapWidth || routeMap.Routes[0].Words[1] != "W0" {
		t.Errorf("%d are shown: %v", shown, routeMap)
	}
}
