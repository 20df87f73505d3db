package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const maxAmendmentsListed = 30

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
	blocks := []chat.Block{plan, v.Text(post, v.date(s.Live)), failure}
	if role := s.Group.PingRole; role != "" {
		blocks = append(blocks, v.Text("status.ping", span("role", chat.Role(role))))
	}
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
