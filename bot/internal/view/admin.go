package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const maxAmendmentsListed = 30

// Plan is a group's schedule, as its admins are told of it.
type Plan struct {
	store.Schedule
	Calendar calendar.Calendar
}

func (p Plan) usage() slot { return plain("line", "/wordbot-admin schedule "+p.Calendar.String()) }

// plan describes a schedule to somebody in the channel here.
func (v *View) plan(p Plan, here chat.ID) chat.Text {
	days, where := v.Text("schedule.every_day"), chat.Span(v.Text("schedule.this_channel"))
	if p.Weekdays {
		days = v.Text("schedule.weekdays")
	}
	if p.Channel != here {
		where = chat.Channel(p.Channel)
	}
	id := "schedule.running"
	if p.Paused {
		id = "schedule.paused"
	}
	return v.Text(id, span("channel", where), span("days", days), plain("time", p.Calendar.Clock()), plain("zone", p.Zone), moment("due", p.DueAt), p.usage())
}

// Scheduled confirms a new schedule. It names the channel that the post has left, if any.
func (v *View) Scheduled(p Plan, left chat.ID, offerPost bool) chat.Reply {
	blocks := []chat.Block{v.plan(p, p.Channel)}
	if left != "" {
		blocks = append(blocks, v.Text("schedule.moved", span("channel", chat.Channel(left))))
	}
	if offerPost {
		blocks = append(blocks, chat.Buttons{primary(v.button("button.post_now", "/wordbot-admin post"))})
	}
	return v.replacing(blocks...)
}

func (v *View) zoneOffers(schedules []string) []chat.Block {
	if len(schedules) == 0 {
		return nil
	}
	var buttons chat.Buttons
	for _, line := range schedules {
		zone := strings.Fields(line)[3]
		buttons = append(buttons, chat.Button{Label: zone, Command: line})
	}
	return []chat.Block{v.Text("schedule.did_you_mean"), buttons}
}

// Paused confirms that an admin has stopped the posts.
func (v *View) Paused(p Plan, here chat.ID) chat.Reply {
	return v.private(v.plan(p, here), v.Note("schedule.pause_note"))
}

// WhyPaused returns a note for players, if the bot itself has paused the posts. The plan may be nil.
func (v *View) WhyPaused(p *Plan) []chat.Block {
	if p == nil || p.PauseReason == "" {
		return nil
	}
	return []chat.Block{v.Note("schedule.why_paused", span("cause", v.reason(reason.Decode(p.PauseReason))), p.usage())}
}

// PostedAlready answers a request for a post that has gone out.
func (v *View) PostedAlready(day store.Day) chat.Reply {
	return v.private(v.Text("post.already", v.date("date", day.Date), moment("at", day.ClosesAt)))
}

// Posting says that a date's post is on its way, and names the date that it cut short, if any.
func (v *View) Posting(date, cutShort calendar.Date) chat.Reply {
	text := v.Text("post.on_its_way", v.date("date", date))
	if cutShort != "" {
		text = sentences(text, v.Text("post.cut_short", v.date("date", cutShort)))
	}
	return v.private(text)
}

// Status is what an admin can ask about a group.
type Status struct {
	Plan *Plan // nil without a schedule
	// Posted and Owed are about the post of the Live date.
	Live         calendar.Date
	Posted, Owed bool
	Group        store.GroupState
	// DropsMarks is set if a post whose send breaks off cannot be looked for.
	DropsMarks bool

	Allowed, Denied []string
}

// Status answers an admin in the channel here.
func (v *View) Status(s Status, here chat.ID) chat.Reply {
	plan := v.Text("status.no_schedule")
	if s.Plan != nil {
		plan = v.plan(*s.Plan, here)
	}
	post := "post.not_out"
	if s.Posted {
		post = "post.out"
	} else if s.Owed {
		post = "post.on_its_way"
	}
	failure := v.Text("status.no_failure")
	if s.Group.LastFailure != "" {
		failure = v.Text("status.failure", moment("at", s.Group.FailedAt), span("cause", v.reason(reason.Decode(s.Group.LastFailure))))
	}
	blocks := []chat.Block{plan, v.Text(post, v.date("date", s.Live)), failure}
	if s.DropsMarks {
		blocks = append(blocks, v.Note("status.drops_marks"))
	}
	return v.private(slices.Concat(blocks, v.amendments("status.allowed", s.Allowed), v.amendments("status.denied", s.Denied))...)
}

func (v *View) amendments(id string, list []string) []chat.Block {
	if len(list) == 0 {
		return nil
	}
	shown := wordList("words", list[:min(len(list), maxAmendmentsListed)])
	if more := len(list) - maxAmendmentsListed; more > 0 {
		shown = span("words", v.Text("status.more_words", shown, count(more)))
	}
	return []chat.Block{v.Text(id, shown)}
}
