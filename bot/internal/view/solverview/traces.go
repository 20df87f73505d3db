package solverview

import (
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
)

// The paths that one picture can keep apart. Straight ones seldom overlap.
const (
	tracesPerPage = 9
	linesPerPage  = 25
)

// solvedTraces tells where the words that were asked for lie.
type solvedTraces struct {
	solvedBoard
	traces []grid.Counted
}

func isFound(t grid.Counted) bool { return t.Found }

func isGivenUp(t grid.Counted) bool { return t.GaveUp && !t.Found }

func isPartlyCounted(t grid.Counted) bool { return t.GaveUp && t.Found }

func isAbsent(t grid.Counted) bool { return !t.Found && !t.GaveUp }

func where(traces []grid.Counted, keep func(grid.Counted) bool) []grid.Counted {
	return slices.DeleteFunc(slices.Clone(traces), func(t grid.Counted) bool { return !keep(t) })
}

func (s solvedTraces) blocks() []chat.Block {
	// Where all the verdicts fit they are on every page, and only the paths turn.
	size := func(t grid.Counted) int { return listedSize(t.Word, t.Count) * (1 + s.filters()) }
	room := s.paging.Limit(s.wordRoom())
	allFit := len(paginate(s.traces, len(s.traces), room, size)) == 1
	paged, perPage := s.traces, tracesPerPage
	if allFit {
		paged = where(s.traces, isFound)
	}
	if s.Query.Moves == grid.Lines {
		perPage = linesPerPage
	}
	pages := paginate(paged, s.paging.Limit(perPage), room, size)
	page := min(s.paging.Page, len(pages)-1)
	judged := pages[page]
	if allFit {
		judged = s.traces
	}

	s.noteCounts(judged)
	s.noteFiltered(judged)
	if slices.ContainsFunc(s.traces, isAbsent) {
		s.offerDiagonals()
	}
	s.noteReading()
	s.pages(gridLine(s.Query), page, len(pages))
	board := view.BoardBlock(s.Query.Board.Tiles(), solve.WithoutCounts(pages[page])...)
	if s.OnPage {
		board.Words = view.Each(where(judged, isFound), func(t grid.Counted) chat.ListedWord { return s.tappable(t.Word, t.Path, t.Count) })
	}
	return s.after(append(s.verdicts(judged), board)...)
}

func (s solvedTraces) verdicts(judged []grid.Counted) []chat.Block {
	if len(s.traces) == 1 {
		return []chat.Block{s.verdict(s.traces[0])}
	}
	blocks := []chat.Block{s.onBoard("listing.some_on", text.Count(len(where(s.traces, isFound))), text.Number("total", len(s.traces)))}
	add := func(id string, keep func(grid.Counted) bool) {
		if listed := view.Each(where(judged, keep), func(t grid.Counted) string { return listedWord(t.Word, t.Count) }); listed != nil {
			blocks = append(blocks, s.Text(id, view.WordList("words", listed)))
		}
	}
	add("listing.found", isFound)
	add("listing.absent", isAbsent)
	add("listing.gave_up", isGivenUp)
	return blocks
}

func (s solvedTraces) verdict(t grid.Counted) chat.Text {
	traced := view.Word("word", t.Word)
	switch on := s.onBoard("listing.word_on", traced); {
	case isAbsent(t):
		return s.onBoard("listing.word_not_on", traced)
	case isGivenUp(t):
		return s.onBoard("listing.word_given_up", traced)
	case isPartlyCounted(t):
		return view.Sentences(on, s.Text("listing.places_at_least", text.Count(t.Count)))
	case s.Query.Count:
		return view.Sentences(on, s.Text("listing.places", text.Count(t.Count)))
	default:
		return on
	}
}

func (s solvedTraces) noteCounts(judged []grid.Counted) {
	if len(s.traces) == 1 || !s.Query.Count || !slices.ContainsFunc(judged, isFound) {
		return
	}
	s.note("listing.counts")
	if slices.ContainsFunc(judged, isPartlyCounted) {
		s.note("listing.counts_low")
	}
}

// noteFiltered names the words that a listing with the same options would leave
// out. They are traced all the same, since they were asked for.
func (s solvedTraces) noteFiltered(judged []grid.Counted) {
	var short, rare []string
	for _, t := range where(judged, isFound) {
		if utf8.RuneCountInString(t.Word) < s.Query.MinLetters {
			short = append(short, t.Word)
		}
		if s.Query.Everyday && !s.Lex.IsEveryday(t.Word) {
			rare = append(rare, t.Word)
		}
	}
	if len(short) > 0 {
		s.note("listing.too_short", text.Number("letters", s.Query.MinLetters), view.WordList("words", short))
	}
	if len(rare) > 0 {
		s.note("listing.not_everyday", view.WordList("words", rare))
	}
}
