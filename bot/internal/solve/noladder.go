package solve

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// noLadder says why there is none, and offers the likeliest way to get one.
func (s *ladderSolution) noLadder(f *footer) []chat.Block {
	q, other := s.query, s.query
	s.noteUnknownEnds(f)
	refusedGoal := q.Strict && slices.Contains(s.result.Unknown, q.To)
	switch {
	case refusedGoal:
		other.Strict = false
		f.offer(say.Text("To allow any goal"), "Try without strict", ladderLine(other))
	case q.Everyday && len(q.Using) == 0:
		other.Everyday = false
		f.offer(say.Text("To allow rarer words"), "Try with any words", ladderLine(other))
	case !q.Flex && len(q.Using) == 0:
		other.Flex = true
		f.offer(say.Text("To let a step add or remove a letter"), "Try with flex", ladderLine(other))
	}

	usable := chat.Plain("words")
	switch {
	case len(q.Using) > 0:
		usable = "words from your list"
	case q.Everyday:
		usable = "everyday words"
	}
	if len(q.Avoid) > 0 {
		usable += " that you allow"
	}
	reason := say.Text("No chain of {} connects them.", usable)
	switch isolated := say.List("and", say.Each(s.result.Isolated, say.Word)...); {
	case refusedGoal:
		reason = say.Text("With {}, the goal must be in {}.", chat.Code("strict"), s.dictionary())
	case len(s.result.Isolated) == 1:
		reason = say.Text("{} has no neighbours: no word in {} is one step from it.", isolated, s.dictionary())
	case len(s.result.Isolated) > 1:
		reason = say.Text("{} have no neighbours: no word in {} is one step from them.", isolated, s.dictionary())
	}
	return []chat.Block{say.Text("There is no ladder from {}. {}", s.title(), reason)}
}

func (s *ladderSolution) dictionary() chat.Plain {
	if len(s.query.Using) > 0 {
		return "your list"
	}
	return "the dictionary"
}

func (s *ladderSolution) noteUnknownEnds(f *footer) {
	for _, word := range slices.Compact(slices.Clone(s.result.Unknown)) {
		note := say.Text("{} is not in {}.", say.Word(word), s.dictionary())
		if len(s.query.Using) == 0 {
			note = append(note, closeSpellings(s.lex, word)...)
		}
		f.note("{}", note)
	}
}

// closeSpellings is a sentence to follow another, or nothing.
func closeSpellings(lex *lexicon.Lexicon, word string) chat.Text {
	near := lex.Suggest(word)
	if len(near) == 0 {
		return nil
	}
	return say.Text(" Did you mean {}?", say.List("or", say.Each(near, say.Word)...))
}
