package solverview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// noLadder says why there is none, and offers the likeliest way to get one.
func (s solvedLadder) noLadder() []chat.Block {
	q, other := s.Query, s.Query
	s.noteUnknownEnds()
	refusedGoal := q.Strict && slices.Contains(s.Result.Unknown, q.To)
	switch {
	case refusedGoal:
		other.Strict = false
		s.offer("offer.any_goal", ladderLine(other))
	case q.Everyday && len(q.Using) == 0:
		other.Everyday = false
		s.offer("offer.any_words", ladderLine(other))
	case !q.Flex && len(q.Using) == 0:
		other.Flex = true
		s.offer("offer.flex", ladderLine(other))
	}
	s.doubt(action.Ladder, q.Doubt)

	why := s.noChain()
	if isolated := s.Result.Isolated; refusedGoal {
		why = s.Text("route.goal_refused" + s.source())
	} else if len(isolated) > 0 {
		why = s.Text("route.isolated"+s.source(), text.Count(len(isolated)), text.Span("words", s.And(view.Each(isolated, view.ShownWord))))
	}
	return s.after(view.Sentences(s.onRoute("route.missing"), why))
}

func (s solvedLadder) noChain() chat.Text {
	id := "route.no_chain"
	if len(s.Query.Avoid) > 0 {
		id = "route.no_allowed_chain"
	}
	if s.Query.Everyday && len(s.Query.Using) == 0 {
		return s.Text(id + ".everyday")
	}
	return s.Text(id + s.source())
}

// source picks the form of a sentence that names where the words come from.
func (s solvedLadder) source() string {
	if len(s.Query.Using) > 0 {
		return ".list"
	}
	return ".dictionary"
}

func (s solvedLadder) noteUnknownEnds() {
	for _, end := range slices.Compact(slices.Clone(s.Result.Unknown)) {
		note := s.Text("route.unknown_end"+s.source(), view.Word("word", end))
		if len(s.Query.Using) == 0 {
			note = view.Sentences(note, closeSpellings(s.View, s.Lex, end))
		}
		s.notes = append(s.notes, chat.Note(note))
	}
}
