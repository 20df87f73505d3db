package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/bot/text"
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

	// League is the name of the group's, if any.
	League string
	// FollowsFounder is set in a league that another group runs.
	FollowsFounder bool

	Allowed, Denied []string
	Suggestions     []store.Suggestion
}

// Status answers an admin in the channel here, after any news of what they have just done.
func (v *View) Status(s Status, here chat.ID, news ...chat.Block) chat.Reply {
	post := "post.not_out"
	if s.Posted {
		post = "post.out"
	} else if s.Owed {
		post = "post.on_its_way"
	}
	failure := v.Text("status.no_failure")
	if s.Group.LastFailure != "" {
		failure = v.Text("status.failure", Moment("at", s.Group.FailedAt), text.Span("cause", v.Reason(reason.Decode(s.Group.LastFailure))))
	}
	blocks := slices.Concat(news, []chat.Block{v.planIfAny(s.Plan, here), v.Text(post, v.DateSlot(s.Live)), failure})
	if role := s.Group.PingRole; role != "" {
		blocks = append(blocks, v.Text("status.ping", text.Span("role", chat.Role(role))))
	}
	if s.DropsMarks {
		blocks = append(blocks, v.Note("status.drops_marks"))
	}
	return v.Replacing(slices.Concat(blocks, v.amendments("status.allowed", s.Allowed), v.amendments("status.denied", s.Denied), v.suggestions(s.Suggestions))...)
}

func (v *View) planIfAny(p *Plan, here chat.ID) chat.Text {
	if p == nil {
		return v.Text("status.no_schedule")
	}
	if p.Channel == "" {
		return v.Text("status.no_post", text.Span("days", v.days(p.DaysOff)), text.Plain("time", p.Calendar.Clock()), text.Plain("zone", p.Zone), p.usage())
	}
	return v.plan(*p, here)
}

// suggestions has a button that allows each word.
func (v *View) suggestions(waiting []store.Suggestion) []chat.Block {
	if len(waiting) == 0 {
		return nil
	}
	var list []string
	var buttons chat.Buttons
	for _, s := range waiting {
		list = append(list, s.Word)
		buttons = append(buttons, v.Button("button.allow", "/wordbot-admin allow "+tag.Write(tag.Answer, "yes")+" "+s.Word, Word("word", s.Word)))
	}
	blocks := []chat.Block{v.Text("status.suggested", WordList("words", list))}
	for row := range slices.Chunk(append(buttons, v.Button("button.dismiss", "/wordbot-admin status "+tag.Write(tag.Answer, "no"))), maxButtons) {
		blocks = append(blocks, row)
	}
	return blocks
}

func (v *View) amendments(id string, list []string) []chat.Block {
	if len(list) == 0 {
		return nil
	}
	shown := WordList("words", list[:min(len(list), maxAmendmentsListed)])
	if more := len(list) - maxAmendmentsListed; more > 0 {
		shown = text.Span("words", v.Text("status.more_words", shown, text.Count(more)))
	}
	return []chat.Block{v.Text(id, shown)}
}
