package calendar

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
)

// maxZoneChoices is what a menu holds.
const maxZoneChoices = 25

func (t typed) inZones(command action.Command, zones []string) (choices []chat.Option) {
	for _, zone := range zones {
		choices = append(choices, chat.Option{Label: zone, Action: t.line(command, t.clock, zone)})
	}
	return choices
}

func (t typed) atTimes(command action.Command, zone string) (choices []chat.Option) {
	for hour := range 24 {
		clock := Calendar{Minute: (hour + 6) % 24 * 60}.Clock()
		choices = append(choices, chat.Option{Label: clock, Action: t.line(command, clock, zone)})
	}
	return choices
}

func (t typed) line(command action.Command, clock, zone string) chat.Action {
	line := command.With()
	if minute, ok := parseClock(clock); ok {
		line = line.With(Calendar{Minute: minute}.Clock())
	}
	line = line.With(zone)
	if t.daysOff() != EveryDay {
		line = line.With(t.daysOff().String())
	}
	return line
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
