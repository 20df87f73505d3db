package view

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

// NoReminder offers times for a reminder, and says why an earlier one, which may be nil, ended.
func (v *View) NoReminder(earlier *store.Reminder, zone string) chat.Reply {
	blocks := []chat.Block{v.Text("remind.offer", plain("zone", zone))}
	if earlier != nil {
		blocks = append(blocks, v.Note("remind.ended", span("cause", v.reason(reason.Decode(earlier.Ended)))))
	}
	var times chat.Buttons
	for _, clock := range []string{"08:00", "12:00", "18:00", "21:00"} {
		times = append(times, chat.Button{Label: clock, Command: "/wordbot remind " + clock})
	}
	return v.replacing(append(blocks, times)...)
}

// ReminderSet describes a reminder that is running, in a group with a calendar.
func (v *View) ReminderSet(when calendar.Calendar, next time.Time, group calendar.Calendar) chat.Reply {
	note := v.Text("remind.ends")
	if group.Current(next) < group.Today(next) {
		note = sentences(v.Text("remind.before_opening", moment("at", group.NextOpening(next))), note)
	}
	return v.replacing(
		v.Text("remind.set", plain("time", when.Clock()), plain("zone", when.Zone.String()), moment("next", next)), chat.Note(note),
		chat.Buttons{v.button("button.stop_reminders", "/wordbot remind off")},
	)
}

// RemindersStopped says whether any reminder was stopped.
func (v *View) RemindersStopped(stopped int) chat.Reply {
	if stopped == 0 {
		return v.replacing(v.Text("remind.none_to_stop"))
	}
	return v.replacing(v.Text("remind.stopped"))
}

// Reminder is the direct message of a reminder.
func (v *View) Reminder(r store.Reminder, live calendar.Date, games []string, streak int) chat.Reply {
	text := v.Text("remind.message", v.date(live))
	if streak > 0 {
		text = sentences(text, v.Text("remind.streak", count(streak)))
	}
	blocks := []chat.Block{text}
	if !r.Group.IsPersonal() {
		blocks = append(blocks, v.Note("remind.asked_in", span("channel", chat.Channel(r.Channel))))
	}
	via := tag.Write(tag.Via, r.ID)
	var buttons chat.Buttons
	for _, name := range games {
		buttons = append(buttons, primary(v.button("button.play_the", "/daily "+via+" "+name, v.game("game", name))))
	}
	return v.public(append(blocks, append(buttons, v.button("button.stop_reminders", "/wordbot remind "+via+" off")))...)
}
