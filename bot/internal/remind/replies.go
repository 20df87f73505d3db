package remind

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// noReminder offers times for a reminder, and says why an earlier one, which may be nil, ended.
func noReminder(v *view.View, earlier *store.Reminder, zone string) chat.Reply {
	blocks := []chat.Block{v.Text("remind.offer", text.Plain("zone", zone))}
	if earlier != nil {
		blocks = append(blocks, v.Note("remind.ended", text.Span("cause", v.Reason(reason.Decode(earlier.Ended)))))
	}
	times := view.Each([]string{"08:00", "12:00", "18:00", "21:00"}, func(clock string) chat.Button { return chat.Button{Label: clock, Action: action.Remind.With(clock)} })
	return v.Replacing(append(blocks, chat.Buttons(times))...)
}

// reminderSet describes a reminder that is running, in a group with a calendar.
func reminderSet(v *view.View, when calendar.Calendar, next time.Time, group calendar.Calendar) chat.Reply {
	note := v.Text("remind.ends")
	if group.Current(next) < group.Today(next) {
		note = view.Sentences(v.Text("remind.before_opening", view.Moment("at", group.NextOpening(next))), note)
	}
	return v.Replacing(
		v.Text("remind.set", text.Plain("time", when.Clock()), text.Plain("zone", when.Zone.String()), view.Moment("next", next)), chat.Note(note),
		chat.Buttons{v.Button("button.stop_reminders", action.Remind.With("off"))},
	)
}

// reminderMessage is the direct message of a reminder.
func reminderMessage(v *view.View, r store.Reminder, clubChannel chat.ID, live calendar.Date, games []string, streak int) chat.Reply {
	said := v.Text("remind.message", v.DateSlot(live))
	if streak > 0 {
		said = view.Sentences(said, v.Text("remind.streak", text.Count(streak)))
	}
	blocks := []chat.Block{said}
	play, stop := action.ViaTag.Of(r.ID), action.ViaTag.Of(r.ID)
	if r.Group.IsClub() {
		play, stop = action.ChooseTag.Of(r.Group.Native()), action.InTag.Of(r.Group.Native())
		blocks = append(blocks, v.Note("choice.reminder_for", text.Span("channel", chat.Channel(clubChannel))))
	} else if !r.Group.IsPersonal() {
		blocks = append(blocks, v.Note("remind.asked_in", text.Span("channel", chat.Channel(r.Channel))))
	}
	var buttons chat.Buttons
	for _, name := range games {
		buttons = append(buttons, view.Primary(v.Button("button.play_the", action.Daily.Tagged(play, name), v.GameSlot("game", name))))
	}
	return v.Public(append(blocks, append(buttons, v.Button("button.stop_reminders", action.Remind.Tagged(stop, "off"))))...)
}
