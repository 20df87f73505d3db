package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

func TestStepSetsTheNewLetterApart(t *testing.T) {
	for _, c := range [][3]string{
		{"hit", "hot", "H|O|T"}, {"hit", "hit", "HIT||"}, {"cat", "coat", "C|O|AT"}, {"cat", "cats", "CAT|S|"}, {"coat", "cat", "CAT||"}, {"мой", "бой", "|Б|ОЙ"},
	} {
		if r := step(c[0], c[1]); r.Head+"|"+r.Changed+"|"+r.Tail != c[2] {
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
	if drawn := RouteMap("goal", routes); len(drawn.Routes) != 2*chat.RouteMapWidth || drawn.Routes[0].Words[1] != "W0" {
		t.Errorf("got %v", drawn)
	}
}

func TestStoredReasonsShow(t *testing.T) {
	for stored, want := range map[string]string{
		"The channel has been deleted.":                          "The channel has been deleted.",
		`{"code":"failure.retried","date":"2027-01-08"}`:         "Friday 8 January",
		`{"code":"other.adapter","text":"Ask the porter {now}"}`: "Ask the porter {now}",
	} {
		if got := fmt.Sprint(New(nil).Reason(reason.Decode(stored))); !strings.Contains(got, want) {
			t.Errorf("%s shows as %s", stored, got)
		}
	}
}
