package console_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func printed(t *testing.T, blocks ...chat.Block) string {
	t.Helper()
	var out strings.Builder
	if err := console.Print(&out, chat.Public(blocks...)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPrint(t *testing.T) {
	for want, block := range map[string]chat.Block{
		"":           chat.Buttons{{Label: "Next", Action: chat.Action{Command: "next"}}},
		"Two ways\n": chat.RouteMap{Caption: "Two ways"},
		"  A B\n":    chat.Board{Tiles: [][]string{{"A", "B"}}},
		"  a 2 ██\n": chat.Chart{Bars: []chat.Bar{{Label: "a", Value: 2}}},
		"HIT → H[O]T (closer) → [M]OT (rare) → … → COG\nMOT: https://example.org/mot\n": chat.Ladder{Goal: "COG", Rungs: []chat.Rung{
			{Head: "HIT"}, {Head: "H", Changed: "O", Tail: "T", Mark: "closer"},
			{Changed: "M", Tail: "OT", Rare: true, URL: "https://example.org/mot"},
		}},
		"  @민수  10 points\n  @al    9\n": chat.Table{Rows: [][]chat.Text{
			{{chat.Mention("console:민수")}, sentence("10 points")}, {{chat.Mention("console:al")}, sentence("9")},
		}},
		"`b2`\ncat (https://example.org)\n": chat.Note{chat.Code("b2"), chat.Plain("\n"), chat.Link{Text: "cat", URL: "https://example.org"}},
		"`wordbot ladder hit cog``wordbot grid 'a[qu]/cd'``/daily`\n": chat.Text{
			chat.Usage("/ladder hit cog"), chat.Usage("/grid a[qu]/cd"), chat.Usage("/daily"),
		},
	} {
		if got := printed(t, block); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARareWordIsLinkedOnce(t *testing.T) {
	ladder := chat.Ladder{Rungs: []chat.Rung{{Head: "MOT", Rare: true, URL: "https://example.org/mot"}}}
	if got, want := printed(t, ladder, ladder), "MOT (rare)\nMOT (rare)\nMOT: https://example.org/mot\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTimesUseTheGivenClock(t *testing.T) {
	after := func(d time.Duration) chat.Moment { return chat.Moment{At: noon().Add(d).UTC(), Relative: true} }
	for want, moment := range map[string]chat.Moment{
		"Mon 4 Jan 12:00 CET":      {At: noon().UTC()},
		"now (12:00:00)":           after(0),
		"in 1 second (12:00:01)":   after(time.Second),
		"in 90 seconds (12:01:30)": after(90 * time.Second),
		"in 5 minutes (12:04:59)":  after(299 * time.Second),
		"3 hours ago (09:00:00)":   after(-3 * time.Hour),
		"in 3 days (12:00:00)":     after(72 * time.Hour),
	} {
		var out strings.Builder
		_, err := newParrot(nil, &out).adapter.Post(t.Context(), chat.Place{}, "", chat.Public(chat.Text{moment}))
		if got := out.String(); got != "[post]\n"+want+"\n\n" || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
}

func TestNoFieldCarriesControlCharacters(t *testing.T) {
	const s = "a\x1b[2J\r\b\u009b\u202e"
	spans := chat.Text{chat.Plain(s), chat.Strong(s), chat.Code(s), chat.Usage(s), chat.Link{Text: s, URL: s + s}, chat.Link{URL: s}, chat.Mention("console:" + s)}
	var out strings.Builder
	_, err := newParrot(nil, &out).adapter.Post(t.Context(), chat.Place{}, "", chat.Public(
		chat.Heading(s), spans, chat.Note(spans), chat.Table{Rows: [][]chat.Text{{spans}}},
		chat.Ladder{Goal: s, Rungs: []chat.Rung{{Head: s, Changed: s, Tail: s, URL: s, Mark: s}}},
		chat.Board{Tiles: [][]string{{s}}, Traces: []chat.Trace{{Word: s, Path: []chat.Cell{{}}}}},
		chat.RouteMap{Caption: s}, chat.Chart{Title: s, Bars: []chat.Bar{{Label: s}}},
		chat.Buttons{{Label: s}}, chat.Choice{Prompt: s, Options: []chat.Option{{Label: s}}},
	))
	if err != nil || strings.ContainsFunc(out.String(), isUnsafe) {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestPNG(t *testing.T) {
	ladder := chat.Ladder{Rungs: []chat.Rung{{Head: "HIT"}, {Head: "H", Changed: "O", Tail: "T"}}}
	routes := chat.RouteMap{Routes: []chat.Route{{Words: []string{"HIT", "HOT"}}}}
	for _, c := range []struct {
		reply chat.Reply
		want  chat.Block
	}{
		{chat.Public(sentence("hello"), ladder), chat.Ladder{Rungs: ladder.Rungs, Pictured: true}},
		{chat.Public(ladder, routes), routes},
		{chat.Public(chat.Board{Tiles: [][]string{{"A"}}, TextOnly: true}), chat.Board{Tiles: [][]string{{"A"}}}},
	} {
		want, _ := picture.Draw(text.English(), c.want)
		if got, err := console.PNG(c.reply); err != nil || !bytes.Equal(got, want.PNG) {
			t.Errorf("got %v, want a picture of %+v", err, c.want)
		}
	}
	for cause, block := range map[string]chat.Block{"no ladder or board": sentence("hello"), "font": chat.Board{Tiles: [][]string{{"가"}}}} {
		if _, err := console.PNG(chat.Public(block)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want it to name %q", err, cause)
		}
	}
}
