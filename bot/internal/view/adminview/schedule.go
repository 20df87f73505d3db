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

// CalendarSlots adds to some slots those that describe a calendar.
func CalendarSlots(v *view.View, c calendar.Calendar, more ...text.Slot) []text.Slot {
	return append(more, text.Span("days", Days(v, c.DaysOff)), text.Plain("time", c.Clock()), text.Plain("zone", c.Zone.String()), usage(c))
}

func usage(c calendar.Calendar) text.Slot {
	return text.Plain("line", action.Schedule.With(c.String()).String())
}

// describeSchedule describes a group's schedule, or its lack of one, to somebody in the channel here.
func describeSchedule(v *view.View, sc *scope.Scope, here chat.ID) chat.Text {
	if sc.Schedule == nil {
		return v.Text("status.no_schedule")
	}
	where := chat.Span(v.Text("schedule.this_channel"))
	if sc.Schedule.Channel != here {
		where = chat.Channel(sc.Schedule.Channel)
	}
	id := "schedule.running"
	if !sc.HasChannel() {
		id = "status.no_post"
	} else if sc.Schedule.Paused {
		id = "schedule.paused"
	}
	return v.Text(id, CalendarSlots(v, sc.Calendar, text.Span("channel", where), view.Moment("due", sc.Schedule.DueAt))...)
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

// Move says which channel a post has left, if any. OfferClub is set if a club in the new channel would put it back.
type Move struct {
	Left      chat.ID
	OfferClub bool
}

// Scheduled confirms a new schedule. It names the channel that the post has left, if any, and offers
// the former days if they were dropped.
func Scheduled(v *view.View, sc *scope.Scope, moved Move, formerDays calendar.DaysOff, offerPost bool) chat.Reply {
	blocks := []chat.Block{describeSchedule(v, sc, sc.Schedule.Channel)}
	if moved.Left != "" {
		blocks = append(blocks, v.Text("schedule.moved", text.Span("channel", chat.Channel(moved.Left))))
	}
	var buttons chat.Buttons
	if offerPost {
		buttons = append(buttons, view.Primary(v.Button("button.post_now", action.Post.With())))
	}
	if moved.OfferClub {
		blocks = append(blocks, v.Note("club.offer"))
		buttons = append(buttons, v.Button("button.club_instead", action.Club.With("start")))
	}
	if sc.Calendar.DaysOff == calendar.EveryDay && formerDays != calendar.EveryDay {
		buttons = append(buttons, v.Button("button.former_days", action.Set.With("days", formerDays.String())))
	}
	return v.Replacing(append(blocks, view.Row(buttons)...)...)
}

// Paused confirms that an admin has stopped the posts. A weekly night goes on, so it is named.
func Paused(v *view.View, sc *scope.Scope, night *Night, here chat.ID) chat.Reply {
	blocks := []chat.Block{describeSchedule(v, sc, here), v.Note("schedule.pause_note"), chat.Buttons{PostHereButton(v, sc.Calendar)}}
	return v.Private(append(blocks, nightIfAny(v, night, here)...)...)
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

// DayNotes tells a player if these puzzles are theirs alone, and if the bot itself has paused the posts.
func DayNotes(v *view.View, sc *scope.Scope) (notes []chat.Block) {
	if sc.Group.IsPersonal() {
		notes = append(notes, v.Note("daily.personal"))
	}
	if sc.Schedule != nil && sc.Schedule.PauseReason != "" {
		notes = append(notes, v.Note("schedule.why_paused", text.Span("cause", v.Reason(reason.Decode(sc.Schedule.PauseReason))), usage(sc.Calendar)))
	}
	return notes
}
