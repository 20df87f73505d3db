package calendar

import (
	"cmp"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// Weekly is a day of the week, a time and a zone, as far as they have been typed. Each is "" if it was left out.
type Weekly struct{ Day, Clock, Zone string }

// String writes the parts as [ParseWeekly] reads them.
func (w Weekly) String() string {
	return strings.Join(strings.Fields(w.Day+" "+w.Clock+" "+w.Zone), " ")
}

// DayName writes a day of the week as it is typed.
func DayName(day time.Weekday) string { return strings.ToLower(day.String()) }

// ParseWeekly reads text such as "fridays at 8pm" as a calendar with one day. A usual zone, if there is one, stands in
// for one that is left out. A mistake asks for what is missing, and line makes the command of each of its choices.
func ParseWeekly(text string, usual *time.Location, line func(Weekly) chat.Action) (Calendar, error) {
	t := split(text)
	minute, validTime := parseClock(t.clock)
	zone, known := findZone(t.zone)
	c := Calendar{Minute: minute, Zone: cmp.Or(zone, usual), DaysOff: t.daysOff()}
	var w Weekly
	if days := c.DaysOff.Played(); len(days) == 1 {
		w.Day = DayName(days[0])
	}
	if validTime {
		w.Clock = c.Clock()
	}
	if known {
		w.Zone = zone.String()
	}
	var r reason.Reason
	offer := func(part *string, values ...string) {
		for _, *part = range values {
			r.Choices = append(r.Choices, chat.Option{Label: *part, Action: line(w)})
		}
	}
	switch {
	case t.clock != "" && !validTime:
		r = reason.Reason{Code: "weekly.bad_word", Typed: t.clock}
	case t.stray != "":
		r = reason.Reason{Code: "weekly.bad_word", Typed: t.stray}
	case t.zone != "" && !known:
		r = reason.Reason{Code: "weekly.bad_word", Typed: strings.ReplaceAll(t.zone, "_", " ")}
		offer(&w.Zone, suggestZones(t.zone, 4)...)
	case w.Day == "":
		r = reason.Reason{Code: "weekly.which_day"}
		for _, day := range EveryDay.Played() {
			offer(&w.Day, DayName(day))
		}
	case w.Clock == "":
		r = reason.Reason{Code: "weekly.which_time"}
		for hour := range 24 {
			offer(&w.Clock, Calendar{Minute: (hour + 12) % 24 * 60}.Clock())
		}
	case c.Zone == nil:
		r = reason.Reason{Code: "weekly.which_zone"}
		offer(&w.Zone, suggestZones("", maxZoneChoices)...)
	default:
		return c, nil
	}
	return Calendar{}, reason.Mistake(r)
}
