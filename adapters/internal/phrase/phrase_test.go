package phrase

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestWording(t *testing.T) {
	at := time.Date(2027, 3, 7, 9, 5, 0, 0, time.UTC)
	french := Language("fr")
	for _, c := range [][2]string{
		{Language("").String("alt.row_count", Count(0)), "0 rows"},
		{Language("xx").String("alt.row_count", Count(1)), "1 row"},
		{french.String("alt.row_count", Count(0)), "0 ligne"},
		{french.String("alt.row_count", Count(1_000_000)), "1000000 lignes"},
		{English.String("alt.board", Plain("rows", "{columns} {{.}}")), "A letter board of {columns} {{.}} and {columns}."},
		{English.String("alt.board", Plain("rows", "{columns}"), Plain("columns", "x")), "A letter board of {columns} and x."},
		{french.String("no.such"), "{no.such}"},
		{English.DateAndTime(at), at.Format("2 Jan 15:04 MST")},
		{English.WeekdayAndTime(at), at.Format("Mon 2 Jan 15:04 MST")},
		{Language("de").WeekdayAndTime(at), "So., 7. März, 09:05 UTC"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestSlotsTakeSpans(t *testing.T) {
	want := chat.Text{chat.Plain("um "), chat.Code("noon")}
	if diff := cmp.Diff(want, Language("de").Text("slack.at_time", Span("time", chat.Code("noon")))); diff != "" {
		t.Error(diff)
	}
}

func TestBusyInEnglishIsTheBots(t *testing.T) {
	if diff := cmp.Diff(chat.Busy(), Language("").Busy()); diff != "" {
		t.Error(diff)
	}
}
