// Package adminview words a group's schedule, settings and status for its admins.
package adminview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

const maxAmendmentsListed = 30

// Status is a group's scope, with the rest of what an admin can ask about it.
type Status struct {
	*scope.Scope
	// DropsMarks is set if a post whose send breaks off cannot be looked for.
	DropsMarks bool
	// FollowsFounder is set in a league that another group runs.
	FollowsFounder bool

	// Bans counts the bans, and Banned holds the first few of those players who have not been erased.
	Bans   int
	Banned []store.Player

	Night *Night
	// Champion describes the champions' role.
	Champion []chat.Block

	Allowed, Denied []string
	Suggestions     []store.Suggestion
}

// ShowStatus answers an admin in the channel here, after any news of what they have just done.
func ShowStatus(v *view.View, s Status, here chat.ID, news ...chat.Block) chat.Reply {
	post := "post.not_out"
	if day := s.OpenDay(); day != nil && day.Posted {
		post = "post.out"
	} else if s.OwedPost() != nil {
		post = "post.on_its_way"
	}
	failure := v.Text("status.no_failure")
	if s.Settings.LastFailure != "" {
		failure = v.Text("status.failure", view.Moment("at", s.Settings.FailedAt), text.Span("cause", v.Reason(reason.Decode(s.Settings.LastFailure))))
	}
	blocks := slices.Concat(news, []chat.Block{describeSchedule(v, s.Scope, here), v.Text(post, v.DateSlot(s.Live())), failure}, nightIfAny(v, s.Night, here))
	if s.Schedule != nil && s.Schedule.PauseReason != "" && s.Schedule.PauseReason != s.Settings.LastFailure {
		blocks = append(blocks, v.Reason(reason.Decode(s.Schedule.PauseReason)))
	}
	if role := s.Settings.PingRole; role != "" {
		blocks = append(blocks, v.Text("status.ping", text.Span("role", chat.Role(role))))
	}
	blocks = append(blocks, s.Champion...)
	blocks = append(blocks, describeModeration(v, s))
	if s.DropsMarks {
		blocks = append(blocks, v.Note("status.drops_marks"))
	}
	return v.Replacing(slices.Concat(blocks, amendments(v, "status.allowed", s.Allowed), amendments(v, "status.denied", s.Denied), showSuggestions(v, s.Suggestions))...)
}

// showSuggestions has a button that allows each word.
func showSuggestions(v *view.View, waiting []store.Suggestion) []chat.Block {
	if len(waiting) == 0 {
		return nil
	}
	var list []string
	var buttons chat.Buttons
	for _, s := range waiting {
		list = append(list, s.Word)
		buttons = append(buttons, v.Button("button.allow", action.Allow.Tagged(action.AnswerTag.Of("yes"), s.Word), view.Word("word", s.Word)))
	}
	blocks := []chat.Block{v.Text("status.suggested", view.WordList("words", list))}
	for row := range slices.Chunk(append(buttons, v.AnswerButton("button.dismiss", action.Status, "no")), view.MaxButtons) {
		blocks = append(blocks, row)
	}
	return blocks
}

func amendments(v *view.View, id string, list []string) []chat.Block {
	if len(list) == 0 {
		return nil
	}
	shown := view.WordList("words", list[:min(len(list), maxAmendmentsListed)])
	if more := len(list) - maxAmendmentsListed; more > 0 {
		shown = text.Span("words", v.Text("status.more_words", shown, text.Count(more)))
	}
	return []chat.Block{v.Text(id, shown)}
}
