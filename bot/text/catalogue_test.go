package text

import (
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestMarksAreReadInPatternsAndNeverInSlots(t *testing.T) {
	const typed = "{other} *a* `/b`"
	got := English().fill("*{n:step}* {typed}, `/play {game}` and `{game}` * {missing}", []Slot{Number("n", 1200), Plain("typed", typed), Plain("game", "race")})
	want := chat.Text{
		chat.Strong("1,200 steps"), chat.Plain(" "), chat.Plain(typed), chat.Plain(", "), chat.Usage("/play race"), chat.Plain(" and "), chat.Code("race"),
		chat.Plain(" *"), chat.Plain(" "), chat.Plain("{missing}"),
	}
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFigures(t *testing.T) {
	p := English()
	spans := []chat.Span{chat.Plain("a"), chat.Plain("b"), chat.Plain("c")}
	for want, got := range map[string]chat.Span{
		"999": p.number(999), "1,045": p.number(1045), "-100": p.number(-100), "9,223,372,036,854,775,807": p.number(1<<63 - 1),
		"1 step": p.Text("unit.step", Count(1)), "0 steps": p.Text("unit.step", Count(0)),
		"45 seconds": p.Duration(45 * time.Second), "1 minute": p.Duration(59600 * time.Millisecond), "2 minutes 1 second": p.Duration(121 * time.Second),
		"a": p.And(spans[:1]), "a or b": p.Or(spans[:2]), "a, b and c": p.And(spans),
		"Friday 8 January": chat.Plain(p.Date("format.date", time.Date(2027, 1, 8, 0, 0, 0, 0, time.UTC))),
		"{no.such.entry}":  p.Text("no.such.entry"),
	} {
		if flat := flatten(chat.Text{got}); flat != want {
			t.Errorf("got %q, want %q", flat, want)
		}
	}
}

func FuzzFill(f *testing.F) {
	f.Add("*{n:step}* `/play {typed}` {", "{n} *`")
	f.Fuzz(func(t *testing.T, pattern, typed string) {
		slots := []Slot{Number("n", 2), Plain("typed", typed)}
		English().fill(pattern, slots)
		if !strings.ContainsAny(pattern, "{*`") {
			if got := flatten(English().fill(pattern+"{typed}", slots)); got != pattern+typed {
				t.Errorf("got %q", got)
			}
		}
	})
}
