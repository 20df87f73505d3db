package adminview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Plan is a group's schedule, as its admins are told of it.
type Plan struct {
	store.Schedule
	Calendar calendar.Calendar
}

func (p Plan) usage() text.Slot {
	return text.Plain("line", "/wordbot-admin schedule "+p.Calendar.String())
}

// describePlan describes a schedule to somebody in the channel here.
func describePlan(v *view.View, p Plan, here chat.ID) chat.Text {
	where := chat.Span(v.Text("schedule.this_channel"))
	if p.Channel != here {
		where = chat.Channel(p.Channel)
	}
	id := "schedule.running"
	if p.Paused {
		id = "schedule.paused"
	}
	return v.Text(id, text.Span("channel", where), text.Span("days", Days(v, p.DaysOff)), text.Plain("time", p.Calendar.Clock()), text.Plain("zone", p.Zone), view.Moment("due", p.DueAt), p.usage())
}

// Days words the days of the week that are played.
func Days(v *view.View, off calendar.DaysOff) chat.Text {
	switch off {
	case calendar.EveryDay:
		return v.Text("schedule.every_day")
	case calendar.WeekdaysOnly:
		return v.Text("schedule.weekdays")
	}
	return v.Text("schedule.chosen_days", text.Span("days", v.And(view.Each(off.Played(), v.Weekday))))
}

// Scheduled confirms a new schedule. It names the channel that the post has left, if any, and offers
// the former days if they were dropped.
func Scheduled(v *view.View, p Plan, left chat.ID, formerDays calendar.DaysOff, offerPost bool) chat.Reply {
	blocks := []chat.Block{describePlan(v, p, p.Channel)}
	if left != "" {
		blocks = append(blocks, v.Text("schedule.moved", text.Span("channel", chat.Channel(left))))
	}
	var buttons chat.Buttons
	if offerPost {
		buttons = append(buttons, view.Primary(v.Button("button.post_now", action.Post.With())))
	}
	if p.DaysOff == calendar.EveryDay && formerDays != calendar.EveryDay {
		buttons = append(buttons, v.Button("button.former_days", action.Set.With("days", formerDays.String())))
	}
	return v.Replacing(append(blocks, view.Row(buttons)...)...)
}

// Paused confirms that an admin has stopped the posts.
func Paused(v *view.View, p Plan, here chat.ID) chat.Reply {
	return v.Private(describePlan(v, p, here), v.Note("schedule.pause_note"), chat.Buttons{PostHereButton(v, p.Calendar)})
}

// PostHereButton moves the daily post to the channel in which it is pressed.
func PostHereButton(v *view.View, c calendar.Calendar) chat.Button {
	return v.Button("button.post_here", action.Schedule.With(c.String()))
}

// PostedAlready answers a request for a post that has gone out.
func PostedAlready(v *view.View, day store.Day) chat.Reply {
	return v.Private(v.Text("post.already", v.DateSlot(day.Date), view.Moment("at", day.ClosesAt)))
}

// Posting says that a date's post is on its way, and names the date that it cut short, if any.
func Posting(v *view.View, date, cutShort calendar.Date) chat.Reply {
	text := v.Text("post.on_its_way", v.DateSlot(date))
	if cutShort != "" {
		text = view.Sentences(text, v.Text("post.cut_short", v.DateSlot(cutShort)))
	}
	return v.Private(text)
}

// PingSet confirms the role that the daily post mentions, which may be none.
func PingSet(v *view.View, role chat.ID, canPing bool) chat.Reply {
	switch named := text.Span("role", chat.Role(role)); {
	case role == "":
		return v.Private(v.Text("ping.off"))
	case canPing:
		return v.Private(v.Text("ping.set", named))
	default:
		return v.Private(v.Text("ping.set", named), v.Text("ping.silent", named))
	}
}

// PlanOf returns a group's plan, or nil if it has no schedule.
func PlanOf(sc *scope.Scope) *Plan {
	if sc.Schedule == nil {
		return nil
	}
	return &Plan{Schedule: *sc.Schedule, Calendar: sc.Calendar}
}

// DayNotes tells a player if these puzzles are theirs alone, and if the bot itself has paused the posts. The plan may be nil.
func DayNotes(v *view.View, group chat.ID, p *Plan) (notes []chat.Block) {
	if group.IsPersonal() {
		notes = append(notes, v.Note("daily.personal"))
	}
	if p != nil && p.PauseReason != "" {
		notes = append(notes, v.Note("schedule.why_paused", text.Span("cause", v.Reason(reason.Decode(p.PauseReason))), p.usage()))
	}
	return notes
}
