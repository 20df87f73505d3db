package solve

import (
	"context"
	"io"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
)

// The paths that one picture can keep apart. Straight ones seldom overlap.
const (
	tracesPerPage = 9
	linesPerPage  = 25
)

type traceSolution struct {
	query  grid.Query
	traces []grid.Trace
}

func (s *traceSolution) Found() bool { return len(wordsWhere(s.traces, isFound)) == len(s.traces) }

func (s *traceSolution) WriteJSON(w io.Writer) error {
	return writeJSON(w, struct {
		boardSize
		Results []grid.Trace `json:"results"`
	}{sizeOfBoard(s.query.Board), s.traces})
}

func isFound(t grid.Trace) bool   { return t.Found }
func isGivenUp(t grid.Trace) bool { return t.GaveUp }
func isAbsent(t grid.Trace) bool  { return !t.Found && !t.GaveUp }

func wordsWhere(traces []grid.Trace, keep func(grid.Trace) bool) (words []string) {
	for _, t := range traces {
		if keep(t) {
			words = append(words, t.Word)
		}
	}
	return words
}

func (s *traceSolution) blocks(_ context.Context, v view) ([]chat.Block, error) {
	// Where all the verdicts fit they are on every page, and only the paths turn.
	size := func(t grid.Trace) int { return listedSize(t.Word) }
	allFit := len(paginate(s.traces, len(s.traces), v.limit(wordRoom), size)) == 1
	paged, most := s.traces, tracesPerPage
	if allFit {
		paged = slices.DeleteFunc(slices.Clone(s.traces), func(t grid.Trace) bool { return !t.Found })
	}
	if s.query.Moves == grid.Lines {
		most = linesPerPage
	}
	pages := paginate(paged, v.limit(most), v.limit(wordRoom), size)
	page := min(v.page, len(pages)-1)
	judged := pages[page]
	if allFit {
		judged = s.traces
	}

	f := footer{view: v}
	if slices.ContainsFunc(s.traces, isAbsent) {
		offerDiagonals(&f, s.query)
	}
	f.doubt("grid", s.query.Doubt)
	f.pages(gridLine(s.query), page, len(pages))
	return slices.Concat(s.verdicts(judged), []chat.Block{say.Board(s.query.Board.Tiles(), pages[page]...)}, f.blocks()), nil
}

func (s *traceSolution) verdicts(judged []grid.Trace) []chat.Block {
	board := describeBoard(s.query)
	if len(s.traces) == 1 {
		pattern := "{} is not on {}."
		switch t := s.traces[0]; {
		case t.Found:
			pattern = "{} is on {}."
		case t.GaveUp:
			pattern = "The search gave up on {}: there are too many paths to try. It may or may not be on {}."
		}
		return []chat.Block{say.Text(pattern, say.Word(s.traces[0].Word), board)}
	}

	found := say.Number(len(wordsWhere(s.traces, isFound)))
	blocks := []chat.Block{say.Text("Found {} of {} on {}.", found, say.Count(len(s.traces), "word"), board)}
	add := func(label chat.Strong, keep func(grid.Trace) bool) {
		if words := wordsWhere(judged, keep); len(words) > 0 {
			blocks = append(blocks, say.Text("{} {}", label, say.Words(words)))
		}
	}
	add("Found:", isFound)
	add("Not on the board:", isAbsent)
	add("Gave up, with too many paths to try:", isGivenUp)
	return blocks
}
