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
		f.offer(anyGoalOffer, ladderLine(other))
	case q.Everyday && len(q.Using) == 0:
		other.Everyday = false
		f.offer(anyWordsOffer, ladderLine(other))
	case !q.Flex && len(q.Using) == 0:
		other.Flex = true
		f.offer(flexOffer, ladderLine(other))
	}

	reason := s.noChain()
	switch isolated := say.List("and", say.Each(s.result.Isolated, say.Word)...); {
	case refusedGoal:
		reason = s.inSource(goalRefused, chat.Code("strict"))
	case len(s.result.Isolated) == 1:
		reason = s.inSource(endIsolated, isolated)
	case len(s.result.Isolated) > 1:
		reason = s.inSource(endsIsolated, isolated)
	}
	return []chat.Block{sentences(s.onRoute(ladderMissing), reason)}
}

func (s *ladderSolution) noChain() chat.Text {
	wording := noChain
	switch {
	case len(s.query.Using) > 0:
		wording = noListedChain
	case s.query.Everyday:
		wording = noEverydayChain
	}
	if len(s.query.Avoid) > 0 {
		return say.Text(wording.allowed)
	}
	return say.Text(wording.all)
}

// inSource fills in a sentence that names where the words come from.
func (s *ladderSolution) inSource(wording bySource, span chat.Span) chat.Text {
	if len(s.query.Using) > 0 {
		return say.Text(wording.list, span)
	}
	return say.Text(wording.dictionary, span)
}

func (s *ladderSolution) noteUnknownEnds(f *footer) {
	for _, word := range slices.Compact(slices.Clone(s.result.Unknown)) {
		note := s.inSource(endUnknown, say.Word(word))
		if len(s.query.Using) == 0 {
			note = sentences(note, closeSpellings(s.lex, word))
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
	return say.Text(didYouMean, say.List("or", say.Each(near, say.Word)...))
}
