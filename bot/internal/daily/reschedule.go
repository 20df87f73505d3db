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
	if u.hasChannel() {
		next.Since = u.schedule.Since
	} else {
		counted, err := standings.LastCounted(u.tx.Reader, u.ownLive())
		if next.Since = counted.Add(1); err != nil {
			return err
		}
	}
	u.calendar, u.schedule = c, &next
	next.CountsFrom = u.live()
	if day := u.opened(); day != nil {
		next.CountsFrom = c.Next(max(day.Date, c.Current(u.now)))
		if day.League == "" {
			moveClosing(day, c.Opens(next.CountsFrom))
		}
		if day.PostChannel != "" && channel != "" {
			day.PostChannel = channel
		}
		if err := u.tx.SaveDay(*day); err != nil {
			return err
		}
	}
	return u.advanceSchedule()
}

// changeCalendar is [dayUpdate.reschedule] that leaves the posts as they are.
func (u dayUpdate) changeCalendar(c calendar.Calendar) error {
	before := *cmp.Or(u.schedule, &store.Schedule{Paused: true})
	if err := u.reschedule(c, before.Channel); err != nil {
		return err
	}
	u.schedule.Paused, u.schedule.PauseReason = before.Paused, before.PauseReason
	return errors.Join(u.tx.SaveSchedule(*u.schedule), u.tx.Wake(store.DailyTask, "", u.now))
}

// moveClosing excuses a day that it cuts short.
func moveClosing(day *store.Day, closes time.Time) {
	day.ClosesAt, day.Excused = closes, day.Excused || closes.Before(day.ClosesAt)
}

// pause stops the posts, the one that is owed included. A reason means that no admin asked for it.
func (u dayUpdate) pause(encodedReason string) error {
	if day := u.opened(); day != nil {
		day.PostChannel = ""
		if err := u.tx.SaveDay(*day); err != nil {
			return err
		}
	}
	if !u.hasChannel() {
		return nil
	}
	u.schedule.Paused, u.schedule.PauseReason = true, encodedReason
	return u.tx.SaveSchedule(*u.schedule)
}
