package solve

import (
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
)

func (s *traceSolution) verdicts(judged []grid.Counted) []chat.Block {
	if len(s.traces) == 1 {
		return []chat.Block{s.verdict(s.traces[0])}
	}
	found := say.Number(len(where(s.traces, isFound)))
	blocks := []chat.Block{s.onBoard(someAreOn, found, say.Count(len(s.traces), "word"))}
	add := func(label chat.Strong, keep func(grid.Counted) bool) {
		if traces := where(judged, keep); len(traces) > 0 {
			blocks = append(blocks, say.Text("{} {}", label, listTraces(traces)))
		}
	}
	add(foundLabel, isFound)
	add(absentLabel, isAbsent)
	add(givenUpLabel, isGivenUp)
	return blocks
}

func (s *traceSolution) verdict(t grid.Counted) chat.Text {
	word, places := say.Word(t.Word), say.Count(t.Count, "place")
	switch {
	case isAbsent(t):
		return s.onBoard(wordIsNotOn, word)
	case isGivenUp(t):
		return s.onBoard(wordGivenUp, word)
	case isPartlyCounted(t):
		return sentences(s.onBoard(wordIsOn, word), say.Text(wordMayRecur, places))
	case s.query.Count:
		return sentences(s.onBoard(wordIsOn, word), say.Text(wordPlaces, places))
	}
	return s.onBoard(wordIsOn, word)
}

func (s *traceSolution) noteCounts(f *footer, judged []grid.Counted) {
	if len(s.traces) == 1 || !s.query.Count || !slices.ContainsFunc(judged, isFound) {
		return
	}
	f.note(countsNote)
	if slices.ContainsFunc(judged, isPartlyCounted) {
		f.note(countsAreLowNote)
	}
}

// noteFiltered names the words that a listing with the same options would leave
// out. They are traced all the same, since they were asked for.
func (s *traceSolution) noteFiltered(f *footer, judged []grid.Counted) {
	var short, rare []string
	for _, t := range where(judged, isFound) {
		if utf8.RuneCountInString(t.Word) < s.query.MinLetters {
			short = append(short, t.Word)
		}
		if s.query.Everyday && !s.lex.IsEveryday(t.Word) {
			rare = append(rare, t.Word)
		}
	}
	if len(short) > 0 {
		f.note(tooShortNote, say.Count(s.query.MinLetters, "letter"), say.Words(short))
	}
	if len(rare) > 0 {
		f.note(notEverydayNote, say.Words(rare))
	}
}
