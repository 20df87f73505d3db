package standings

import (
	"fmt"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

func TestTiesAreBrokenInOrderAndExplained(t *testing.T) {
	total := func(user chat.ID, points, hints, originality int) store.Total {
		return store.Total{User: user, Points: points, TieBreaks: store.TieBreaks{Hints: hints, Originality: originality}}
	}
	places := order([]store.Total{
		total("g", 3, 0, 900), total("f", 10, 2, 900), total("e", 10, 1, 10), total("d", 10, 1, 50), total("c", 10, 1, 50),
		total("b", 10, 0, 0), total("a", 11, 9, 0),
	})
	var got []string
	for _, p := range places {
		got = append(got, fmt.Sprintf("%s %d %02b", p.User, p.Rank, p.Decided))
	}
	if want := []string{"a 1 00", "b 2 01", "c 3 11", "d 3 11", "e 5 11", "f 6 01", "g 7 00"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var friday = Today{Calendar: calendar.Default(), Live: "2027-01-08"}

func TestReadPeriod(t *testing.T) {
	for typed, want := range map[string]string{
		"": "2027-01-04 2027-01-08 0", "This week.": "2027-01-04 2027-01-08 0", "today": "2027-01-08 2027-01-08 0", "2": "2027-01-04 2027-01-08 1",
		"last week": "2026-12-28 2027-01-03 0", "Last-Month": "2026-12-01 2026-12-31 0", "monthly page 3": "2027-01-01 2027-01-08 2",
		"january": "2027-01-01 2027-01-08 0", "July": "2026-07-01 2026-07-31 0", "feb 2024": "2024-02-01 2024-02-29 0",
		"#page:2 2026-12": "2026-12-01 2026-12-31 1", "all time": " 2027-01-08 0", "streaks": " 2027-01-08 0", "this season": "2027-01-01 2027-01-08 0", "2027-02": "  0", "fortnight": "  0",
	} {
		p, page, err := ReadPeriod(typed, friday)
		if got := fmt.Sprintf("%s %s %d", p.From, p.To, page); got != want || (err != nil) != (p.To == "") {
			t.Errorf("%q: got %q and %v, want %q", typed, got, err, want)
		}
	}
}

func FuzzReadPeriod(f *testing.F) {
	f.Add("#page:2 last month")
	f.Add("december 2026 page 2")
	f.Fuzz(func(t *testing.T, text string) {
		if p, page, err := ReadPeriod(text, friday); err == nil {
			if again, _, _ := ReadPeriod(p.String(), friday); again != p || page < 0 {
				t.Errorf("%q gives page %d of %+v, which reads back as %+v", text, page, p, again)
			}
		}
	})
}
