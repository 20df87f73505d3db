package daily

import (
	"cmp"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// reschedule gives the group a calendar, and with a channel starts its posts.
func (u dayUpdate) reschedule(c calendar.Calendar, channel chat.ID) error {
	next := store.Schedule{Channel: channel, Minute: c.Minute, Zone: c.Zone.String(), DaysOff: c.DaysOff, Paused: channel == ""}
	if u.HasChannel() {
		next.Since = u.Schedule.Since
	} else {
		counted, err := standings.LastCounted(u.tx.Reader, u.Live())
		next.Since = counted.Add(1)
		if err != nil {
			return err
		}
	}
	if err := u.tx.WakeWeeklyNight(u.Now); err != nil { // it follows the zone
		return err
	}
	u.Calendar, u.Schedule = c, &next
	next.CountsFrom = u.Live()
	if day := u.OpenDay(); day != nil {
		next.CountsFrom = c.Next(max(day.Date, c.Current(u.Now)))
		if day.League == "" {
			moveClosing(day, c.Opens(next.CountsFrom))
		} else {
			moveClosing(day, teamClosing(day, c, u.Now))
			next.CountsFrom = c.Current(day.ClosesAt)
		}
		if day.PostChannel != "" && channel != "" {
			day.PostChannel = channel
		}
		if err := u.tx.SaveDay(*day); err != nil {
			return err
		}
	}
	return errors.Join(retimeWeeks(u.tx, u.Scope), u.advanceSchedule())
}

// changeCalendar gives the group a calendar, and leaves its channel and any pause as they are.
func (u dayUpdate) changeCalendar(c calendar.Calendar) error {
	before := *cmp.Or(u.Schedule, &store.Schedule{Paused: true})
	if u.Group.Platform() == store.League {
		return u.tx.SaveSchedule(store.Schedule{Minute: c.Minute, Zone: c.Zone.String(), DaysOff: c.DaysOff, Paused: true})
	}
	if err := u.reschedule(c, before.Channel); err != nil {
		return err
	}
	u.Schedule.Paused, u.Schedule.PauseReason = before.Paused, before.PauseReason
	return errors.Join(u.tx.SaveSchedule(*u.Schedule), u.tx.Wake(store.DailyTask, "", u.Now))
}

// moveClosing changes when a day closes. Missing a day that was cut short breaks no streak.
func moveClosing(day *store.Day, closes time.Time) {
	day.ClosesAt, day.Excused = closes, day.Excused || closes.Before(day.ClosesAt)
}

// pause stops the posts, the one that is owed included. A reason means that no admin asked for it.
func (u dayUpdate) pause(encodedReason string) error {
	if day := u.OpenDay(); day != nil {
		day.PostChannel = ""
		if err := u.tx.SaveDay(*day); err != nil {
			return err
		}
	}
	if !u.HasChannel() {
		return nil
	}
	u.Schedule.Paused, u.Schedule.PauseReason = true, encodedReason
	return u.tx.SaveSchedule(*u.Schedule)
}
