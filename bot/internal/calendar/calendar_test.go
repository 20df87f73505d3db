package calendar

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
)

func parsed(t *testing.T, text string) Calendar {
	t.Helper()
	c, err := Parse("schedule", text, nil)
	if err != nil {
		t.Fatalf("%q: %v", text, mistakeText(err))
	}
	return c
}

// mistakeText writes a mistake's code and what it quotes or offers.
func mistakeText(err error) string {
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return fmt.Sprint(mistake.Code, " ", mistake.Typed, mistake.Choices, mistake.Fix.String())
	}
	return ""
}

func TestOpensAndCloses(t *testing.T) {
	for _, c := range []struct {
		name, schedule string
		date           Date
		opens          string
		lasts          time.Duration
	}{
		{"an ordinary day", "09:00 Europe/Berlin", "2027-01-08", "2027-01-08 08:00", 24 * time.Hour},
		{"a 23-hour day", "09:00 Europe/Berlin", "2027-03-27", "2027-03-27 08:00", 23 * time.Hour},
		{"a 25-hour day", "09:00 Europe/Berlin", "2027-10-30", "2027-10-30 07:00", 25 * time.Hour},
		{"a skipped hour", "02:30 Europe/Berlin", "2027-03-28", "2027-03-28 01:30", 23 * time.Hour},
		{"a skipped hour in the west", "02:30 America/New_York", "2027-03-14", "2027-03-14 07:30", 23 * time.Hour},
		{"a repeated hour", "02:30 Europe/Berlin", "2027-10-31", "2027-10-31 00:30", 25 * time.Hour},
		{"a repeated hour in the west", "01:30 America/New_York", "2027-11-07", "2027-11-07 05:30", 25 * time.Hour},
		{"a skipped midnight", "00:00 America/Santiago", "2027-09-05", "2027-09-05 04:00", 23 * time.Hour},
		{"a weekend off", "09:00 UTC weekdays", "2027-01-08", "2027-01-08 09:00", 72 * time.Hour},
	} {
		t.Run(c.name, func(t *testing.T) {
			cal := parsed(t, c.schedule)
			opens, closes := cal.Opens(c.date), cal.Closes(c.date)
			if got := opens.UTC().Format("2006-01-02 15:04"); got != c.opens || closes.Sub(opens) != c.lasts {
				t.Errorf("opens %s for %v, want %s for %v", got, closes.Sub(opens), c.opens, c.lasts)
			}
			for at := opens.Add(-time.Hour); at.Before(closes.Add(time.Hour)); at = at.Add(10 * time.Minute) {
				if live := !at.Before(opens) && at.Before(closes); live != (cal.Current(at) == c.date) {
					t.Errorf("at %v the current date is %s", at, cal.Current(at))
				}
			}
		})
	}
}

func TestPeriods(t *testing.T) {
	for date, want := range map[Date][2]Date{
		"2027-01-03": {"2026-12-28", "2027-01-01"},
		"2027-02-01": {"2027-02-01", "2027-02-01"},
	} {
		if got := [2]Date{date.Monday(), date.FirstOfMonth()}; got != want {
			t.Errorf("%s: got %v, want %v", date, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for want, texts := range map[string][]string{
		"09:00 Europe/Berlin": {
			"09:00 Europe/Berlin", "9am europe/berlin", "9:00 EUROPE/BERLIN", "09.00 Europe/Berlin", "9 AM Europe/Berlin", "0900 Europe/Berlin",
			"Europe/Berlin 9", "at 9h in Europe/Berlin", "“9:00”\u00a0`Europe/Berlin`", "9 a.m., Europe/Berlin",
		},
		"21:30 America/New_York weekdays": {"9:30pm America/New York weekdays", "Weekdays 21h30 america/new_york"},
		"00:00 UTC":                       {"12am utc", "midnight UTC", "0:00 UTC"},
		"12:00 UTC":                       {"12pm UTC", "noon UTC"},
	} {
		for _, text := range texts {
			if got := parsed(t, text).String(); got != want {
				t.Errorf("%q reads as %q, want %q", text, got, want)
			}
		}
	}
}

func TestParseExplainsAndSuggests(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "schedule.no_zone",
		"weekdays":                          "/schedule Europe/Berlin weekdays",
		"Asia/Tokyo weekdays":               "/schedule 07:00 Asia/Tokyo weekdays",
		"9am Europe/Berlin please":          "stray_word please[]/schedule 09:00 Europe/Berlin",
		"each morning 9am america/new york": "stray_word each morning[]/schedule 09:00 America/New_York",
		"Europe/Berlin":                     "schedule.no_time",
		"9am":                               "schedule.no_zone",
		"24:00 UTC":                         "24:00",
		"9:60 UTC":                          "9:60",
		"13pm UTC":                          "13pm",
		"9am berlin weekdays":               "schedule 09:00 Europe/Berlin weekdays",
		"7am Europe/Berln":                  "schedule 07:00 Europe/Berlin",
		"7am Asia/Berlin":                   "schedule 07:00 Europe/Berlin",
		"7am EST":                           "schedule 07:00 America/New_York",
		"7am new york":                      "schedule 07:00 America/New_York",
		"7am GMT+5:30":                      "schedule 07:00 Asia/Kolkata",
		"7am Local":                         "schedule.bad_zone",
		"7am ../../../etc/passwd":           "schedule.bad_zone",
	} {
		if _, err := Parse("schedule", text, nil); !strings.Contains(mistakeText(err), want) {
			t.Errorf("%q: got %q, want %q in it", text, mistakeText(err), want)
		}
	}
}

func TestComplete(t *testing.T) {
	for text, want := range map[string]string{
		"": "09:00 Europe/London", "7": "07:00 UTC", "8pm ber": "20:00 Europe/Berlin", "8:15 europe/berlin": "08:15 Europe/Berlin weekdays",
	} {
		if got := Complete(text); !slices.Contains(got, want) || len(got) > 25 {
			t.Errorf("%q: got %q, want %q among them", text, got, want)
		}
	}
}

func TestEveryListedZoneLoads(t *testing.T) {
	names := strings.Fields(zoneNames)
	for line := range strings.Lines(wellKnownZones) {
		names = append(names, strings.Fields(line)[0])
	}
	for _, name := range names {
		if zone := parsed(t, "9am "+name).Zone; zone.String() != name {
			t.Errorf("%s reads as %s", name, zone)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("9:30 pm america/new york weekdays")
	f.Add("noon berln")
	f.Fuzz(func(t *testing.T, text string) {
		for _, suggestion := range Complete(text) {
			parsed(t, suggestion)
		}
		c, err := Parse("schedule", text, nil)
		if err != nil {
			if mistakeText(err) == "" {
				t.Fatalf("%v is not for the player", err)
			}
		} else if again := parsed(t, c.String()); again.String() != c.String() {
			t.Fatalf("%s reads back as %s", c, again)
		}
	})
}

func TestParseDays(t *testing.T) {
	for typed, want := range map[string]string{
		"mon,wed,fri": "mon,wed,fri", "Monday, Wednesday and Friday": "mon,wed,fri", "fri/mon/wed": "mon,wed,fri", "mon-wed-fri": "mon,wed,fri",
		"tues-thurs": "tue,wed,thu", "Mon to Fri": "weekdays", "fri-mon": "mon,fri,sat,sun", "sat sun": "weekends", "Sundays": "sun",
		"every day": "daily", "daily on weekdays": "weekdays", "weekdays daily": "weekdays", "mon-sun": "daily", "": "", "mon,someday": "", "9am": "",
	} {
		if off, ok := ParseDays(typed); ok != (want != "") || ok && off.String() != want {
			t.Errorf("%q: got %s and %t, want %q", typed, off, ok, want)
		}
	}
}

func TestReadDate(t *testing.T) {
	const monday Date = "2027-01-04"
	for typed, want := range map[string]Date{
		"today": monday, "yesterday": "2027-01-01", "monday": monday, "last monday": "2026-12-28", "thu": "2026-12-31", "2026-12-24": "2026-12-24",
		"24 december": "2026-12-24", "dec 24th": "2026-12-24", "2nd of jan": "2027-01-02", "24.12.2026": "2026-12-24", "2026-02-30": "", "soon": "",
	} {
		if got, _ := (Calendar{DaysOff: WeekdaysOnly}).ReadDate(typed, monday); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func FuzzReadDate(f *testing.F) {
	f.Add("24th of december 2026")
	f.Fuzz(func(t *testing.T, text string) {
		if date, known := Default().ReadDate(text, "2027-01-04"); known && DateOf(date.Time()) != date {
			t.Errorf("%q gives the date %q", text, date)
		}
		if off, ok := ParseDays(text); ok {
			if again, _ := ParseDays(off.String()); again != off || len(off.Played()) == 0 {
				t.Errorf("%q gives %s, which reads back as %s", text, off, again)
			}
		}
	})
}
