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
	gridRequest
	// traces have counts only if the query asks for them.
	traces []grid.Counted
}

func (s *traceSolution) Found() bool { return len(where(s.traces, isFound)) == len(s.traces) }

func (s *traceSolution) WriteJSON(w io.Writer) error {
	if s.query.Count {
		return writeJSON(w, tracesJSON[grid.Counted]{sizeOfBoard(s.query.Board), s.traces})
	}
	return writeJSON(w, tracesJSON[grid.Trace]{sizeOfBoard(s.query.Board), withoutCounts(s.traces)})
}

type tracesJSON[T grid.Trace | grid.Counted] struct {
	boardSize
	Results []T `json:"results"`
}

func withoutCounts(counted []grid.Counted) []grid.Trace {
	traces := make([]grid.Trace, len(counted))
	for i, c := range counted {
		traces[i] = c.Trace
	}
	return traces
}

func isFound(t grid.Counted) bool         { return t.Found }
func isGivenUp(t grid.Counted) bool       { return t.GaveUp && !t.Found }
func isPartlyCounted(t grid.Counted) bool { return t.GaveUp && t.Found }
func isAbsent(t grid.Counted) bool        { return !t.Found && !t.GaveUp }

func where(traces []grid.Counted, keep func(grid.Counted) bool) []grid.Counted {
	return slices.DeleteFunc(slices.Clone(traces), func(t grid.Counted) bool { return !keep(t) })
}

func listTraces(traces []grid.Counted) chat.Plain {
	words := make([]string, len(traces))
	for i, t := range traces {
		words[i] = listedWord(t.Word, t.Count)
	}
	return say.Words(words)
}

func (s *traceSolution) blocks(_ context.Context, v view) ([]chat.Block, error) {
	// Where all the verdicts fit they are on every page, and only the paths turn.
	size := func(t grid.Counted) int { return listedSize(t.Word, t.Count) * (1 + s.filters()) }
	allFit := len(paginate(s.traces, len(s.traces), v.limit(s.wordRoom()), size)) == 1
	paged, most := s.traces, tracesPerPage
	if allFit {
		paged = where(s.traces, isFound)
	}
	if s.query.Moves == grid.Lines {
		most = linesPerPage
	}
	pages := paginate(paged, v.limit(most), v.limit(s.wordRoom()), size)
	page := min(v.page, len(pages)-1)
	judged := pages[page]
	if allFit {
		judged = s.traces
	}

	f := footer{view: v}
	s.noteCounts(&f, judged)
	s.noteFiltered(&f, judged)
	if slices.ContainsFunc(s.traces, isAbsent) {
		s.offerDiagonals(&f)
	}
	s.noteReading(&f)
	f.pages(gridLine(s.query), page, len(pages))
	board := say.Board(s.query.Board.Tiles(), withoutCounts(pages[page])...)
	return slices.Concat(s.verdicts(judged), []chat.Block{board}, f.blocks()), nil
}
