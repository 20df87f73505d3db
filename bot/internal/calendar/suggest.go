package calendar

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
)

// maxZoneChoices is what a menu holds.
const maxZoneChoices = 25

func (t typed) inZones(command string, zones []string) (choices []reason.Choice) {
	for _, zone := range zones {
		choices = append(choices, reason.Choice{Label: zone, Command: t.line(command, t.clock, zone)})
	}
	return choices
}

func (t typed) atTimes(command, zone string) (choices []reason.Choice) {
	for hour := range 24 {
		clock := Calendar{Minute: (hour + 6) % 24 * 60}.Clock()
		choices = append(choices, reason.Choice{Label: clock, Command: t.line(command, clock, zone)})
	}
	return choices
}

func (t typed) line(command, clock, zone string) string {
	if minute, ok := parseClock(clock); ok {
		command += " " + Calendar{Minute: minute}.Clock()
	}
	if off := t.daysOff(); off != EveryDay {
		zone += " " + off.String()
	}
	return command + " " + zone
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
		c := Calendar{Minute: minute, Zone: time.FixedZone(name, 0), DaysOff: t.daysOff()}
		schedules = append(schedules, c.String())
		if t.played == 0 && len(names) <= 3 {
			c.DaysOff = WeekdaysOnly
			schedules = append(schedules, c.String())
		}
	}
	return schedules
}
