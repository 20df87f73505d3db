package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Plan is a group's schedule, as its admins are told of it.
type Plan struct {
	store.Schedule
	Calendar calendar.Calendar
}

func (p Plan) usage() slot { return plain("line", "/wordbot-admin schedule "+p.Calendar.String()) }

// plan describes a schedule to somebody in the channel here.
func (v *View) plan(p Plan, here chat.ID) chat.Text {
	where := chat.Span(v.Text("schedule.this_channel"))
	if p.Channel != here {
		where = chat.Channel(p.Channel)
	}
	id := "schedule.running"
	if p.Paused {
		id = "schedule.paused"
	}
	return v.Text(id, span("channel", where), span("days", v.days(p.DaysOff)), plain("time", p.Calendar.Clock()), plain("zone", p.Zone), moment("due", p.DueAt), p.usage())
}

// days words the days of the week that are played.
func (v *View) days(off calendar.DaysOff) chat.Text {
	switch off {
	case calendar.EveryDay:
		return v.Text("schedule.every_day")
	case calendar.WeekdaysOnly:
		return v.Text("schedule.weekdays")
	}
	return v.Text("schedule.chosen_days", span("days", v.And(each(off.Played(), v.Weekday))))
}

// Scheduled confirms a new schedule. It names the channel that the post has left, if any, and offers
// the former days if they were dropped.
func (v *View) Scheduled(p Plan, left chat.ID, formerDays calendar.DaysOff, offerPost bool) chat.Reply {
	blocks := []chat.Block{v.plan(p, p.Channel)}
	if left != "" {
		blocks = append(blocks, v.Text("schedule.moved", span("channel", chat.Channel(left))))
	}
	var buttons chat.Buttons
	if offerPost {
		buttons = append(buttons, primary(v.button("button.post_now", "/wordbot-admin post")))
	}
	if p.DaysOff == calendar.EveryDay && formerDays != calendar.EveryDay {
		buttons = append(buttons, v.button("button.former_days", "/wordbot-admin set days "+formerDays.String()))
	}
	return v.replacing(append(blocks, row(buttons)...)...)
}

// Paused confirms that an admin has stopped the posts.
func (v *View) Paused(p Plan, here chat.ID) chat.Reply {
	return v.private(v.plan(p, here), v.Note("schedule.pause_note"), chat.Buttons{v.postHereButton(p.Calendar)})
}

func (v *View) postHereButton(c calendar.Calendar) chat.Button {
	return v.button("button.post_here", "/wordbot-admin schedule "+c.String())
}

// DayNotes tells a player if these puzzles are theirs alone, and if the bot itself has paused the posts. The plan may be nil.
func (v *View) DayNotes(group chat.ID, p *Plan) (notes []chat.Block) {
	if group.IsPersonal() {
		notes = append(notes, v.Note("daily.personal"))
	}
	if p != nil && p.PauseReason != "" {
		notes = append(notes, v.Note("schedule.why_paused", span("cause", v.reason(reason.Decode(p.PauseReason))), p.usage()))
	}
	return notes
}

// PostedAlready answers a request for a post that has gone out.
func (v *View) PostedAlready(day store.Day) chat.Reply {
	return v.private(v.Text("post.already", v.date(day.Date), moment("at", day.ClosesAt)))
}

// Posting says that a date's post is on its way, and names the date that it cut short, if any.
func (v *View) Posting(date, cutShort calendar.Date) chat.Reply {
	text := v.Text("post.on_its_way", v.date(date))
	if cutShort != "" {
		text = sentences(text, v.Text("post.cut_short", v.date(cutShort)))
	}
	return v.private(text)
}

// PingSet confirms the role that the daily post mentions, which may be none.
func (v *View) PingSet(role chat.ID, canPing bool) chat.Reply {
	switch named := span("role", chat.Role(role)); {
	case role == "":
		return v.private(v.Text("ping.off"))
	case canPing:
		return v.private(v.Text("ping.set", named))
	default:
		return v.private(v.Text("ping.set", named), v.Text("ping.silent", named))
	}
}
