package calendar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/reason"
)

// typed is a schedule's text, sorted into its parts.
type typed struct {
	clock    string
	zone     string
	weekdays bool
}

func split(text string) typed {
	var t typed
	var zone []string
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\"'`*“”‘’", r) }
	for _, piece := range strings.FieldsFunc(strings.ToLower(text), separates) {
		switch {
		case slices.Contains([]string{"weekdays", "weekday", "mon-fri"}, piece):
			t.weekdays = true
		case slices.Contains([]string{"at", "in", "on", "daily"}, piece):
		case t.clock == "" && (unicode.IsDigit(rune(piece[0])) || piece == "noon" || piece == "midnight"):
			t.clock = piece
		case t.clock != "" && slices.Contains([]string{"am", "pm", "a.m.", "p.m."}, piece):
			t.clock += piece
		default:
			zone = append(zone, piece)
		}
	}
	t.zone = strings.Join(zone, "_")
	return t
}

// Parse reads text such as "9am europe/berlin weekdays". Its errors are mistakes,
// whose choices are the schedules that may have been meant.
func Parse(text string) (Calendar, error) {
	t := split(text)
	if t.clock == "" {
		return Calendar{}, reason.Mistake(reason.Reason{Code: "schedule.no_time"})
	}
	minute, ok := parseClock(t.clock)
	if !ok {
		return Calendar{}, reason.Mistake(reason.Reason{Code: "schedule.bad_time", Typed: t.clock})
	}
	if t.zone == "" {
		return Calendar{}, reason.Mistake(reason.Reason{Code: "schedule.no_zone"})
	}
	if zone, known := findZone(t.zone); known {
		return Calendar{Minute: minute, Zone: zone, Weekdays: t.weekdays}, nil
	}
	unknown := reason.Reason{Code: "schedule.bad_zone", Typed: t.zone}
	for _, name := range suggestZones(t.zone, 4) {
		meant := Calendar{Minute: minute, Zone: time.FixedZone(name, 0), Weekdays: t.weekdays}
		unknown.Choices = append(unknown.Choices, "/wordbot-admin schedule "+meant.String())
	}
	return Calendar{}, reason.Mistake(unknown)
}

var clockPattern = regexp.MustCompile(`^(\d{1,2})(?:[:.h]?(\d\d))?h?(?:([ap])\.?m?\.?)?$`)

func parseClock(text string) (minute int, ok bool) {
	text = strings.NewReplacer("noon", "12:00", "midnight", "0:00").Replace(text)
	parts := clockPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ = strconv.Atoi(parts[2]) // 0 if left out
	if half := parts[3]; half != "" {
		if hour < 1 || hour > 12 {
			return 0, false
		}
		if hour %= 12; half == "p" {
			hour += 12
		}
	}
	return hour*60 + minute, hour < 24 && minute < 60
}

// Complete suggests whole schedules for one that is partly typed.
func Complete(text string) []string {
	const most = 12
	t := split(text)
	minute, ok := parseClock(t.clock)
	if !ok {
		minute = 9 * 60
	}
	names := suggestZones(t.zone, most)
	var schedules []string
	for _, name := range names {
		c := Calendar{Minute: minute, Zone: time.FixedZone(name, 0), Weekdays: t.weekdays}
		schedules = append(schedules, c.String())
		if !t.weekdays && len(names) <= 3 {
			c.Weekdays = true
			schedules = append(schedules, c.String())
		}
	}
	return schedules
}
