package calendar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// typed is a schedule's text, sorted into its parts.
type typed struct {
	clock string
	zone  string
	// stray holds the words that stand beside a zone's name.
	stray string
	// played has a bit for each day of the week that was named.
	played DaysOff
}

func (t typed) daysOff() DaysOff {
	if t.played == 0 {
		return EveryDay
	}
	return wholeWeek &^ t.played
}

var dayPhrases = strings.NewReplacer("every day", "daily", " to ", "-", " - ", "-")

func split(text string) typed {
	var t typed
	var zone []string
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\"'`*“”‘’", r) }
	for _, piece := range strings.FieldsFunc(dayPhrases.Replace(strings.ToLower(text)), separates) {
		switch {
		case piece == "daily" && t.played != 0:
		case readDays(piece) != 0:
			// In "daily on weekdays", the narrower days count.
			t.played = t.played%wholeWeek | readDays(piece)
		case slices.Contains([]string{"at", "in", "on", "and", "&", "every"}, piece):
		case t.clock == "" && (unicode.IsDigit(rune(piece[0])) || piece == "noon" || piece == "midnight"):
			t.clock = piece
		case t.clock != "" && slices.Contains([]string{"am", "pm", "a.m.", "p.m."}, piece):
			t.clock += piece
		default:
			zone = append(zone, piece)
		}
	}
	t.zone, t.stray = cutZone(zone)
	return t
}

// cutZone takes all the words for one name, as in "new york", unless just some of them name a zone.
func cutZone(words []string) (zone, stray string) {
	const maxWords = 8
	for length := len(words); length > 0 && len(words) <= maxWords; length-- {
		for start := 0; start+length <= len(words); start++ {
			name := strings.Join(words[start:start+length], "_")
			if _, known := findZone(name); known {
				return name, strings.Join(slices.Concat(words[:start], words[start+length:]), " ")
			}
		}
	}
	return strings.Join(words, "_"), ""
}

// Parse reads text such as "9am europe/berlin weekdays" after a command, which its
// mistakes name. Their choices are the lines that may have been meant. A usual zone,
// if there is one, stands in for one that is left out.
func Parse(command action.Command, text string, usual *time.Location) (Calendar, error) {
	t := split(text)
	minute, validTime := parseClock(t.clock)
	zone, known := findZone(t.zone)
	if t.zone == "" {
		zone, known = usual, usual != nil
	}
	c := Calendar{Minute: minute, Zone: zone, DaysOff: t.daysOff()}
	var r reason.Reason
	switch {
	case t.clock != "" && !validTime:
		r = reason.Reason{Code: "schedule.bad_time", Typed: t.clock, Detail: command.With().String()}
	case t.clock == "" && !known && usual != nil:
		r = reason.Reason{Code: "schedule.bad_time", Typed: text, Detail: command.With().String()}
	case t.zone == "" && !known:
		r = reason.Reason{Code: "schedule.no_zone", Detail: command.With().String(), Choices: t.inZones(command, suggestZones("", maxZoneChoices))}
	case !known:
		r = reason.Reason{Code: "schedule.bad_zone", Typed: t.zone, Detail: command.With().String(), Choices: t.inZones(command, suggestZones(t.zone, 4))}
	case t.clock == "":
		r = reason.Reason{Code: "schedule.no_time", Detail: command.With().String(), Choices: t.atTimes(command, zone.String())}
	case t.stray != "":
		r = reason.Reason{Code: "schedule.stray_word", Typed: t.stray, Fix: command.With(c.String())}
	default:
		return c, nil
	}
	return Calendar{}, reason.Mistake(r)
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
		hour %= 12
		if half == "p" {
			hour += 12
		}
	}
	return hour*60 + minute, hour < 24 && minute < 60
}
