package solve

import (
	"cmp"
	"context"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	wordsPerPage = 100
	mostOptions  = 25
)

type listSolution struct {
	lex     *lexicon.Lexicon
	query   grid.Query
	listing grid.Listing
}

// Found is true even of a board with no words: nothing was asked for and missed.
func (*listSolution) Found() bool { return true }

func (s *listSolution) WriteJSON(w io.Writer) error {
	return writeJSON(w, struct {
		boardSize
		grid.Listing
	}{sizeOfBoard(s.query.Board), s.listing})
}

func letters(e grid.Entry) int { return utf8.RuneCountInString(e.Word) }

func (s *listSolution) blocks(_ context.Context, v view) ([]chat.Block, error) {
	pages := paginate(s.listing.Words, v.limit(wordsPerPage), v.limit(wordRoom), func(e grid.Entry) int { return listedSize(e.Word) })
	page := min(v.page, len(pages)-1)
	for v.letters > 0 && page+1 < len(pages) && letters(pages[page][len(pages[page])-1]) > v.letters {
		page++
	}

	f := footer{view: v}
	var longest []grid.Trace
	if page == 0 && len(s.listing.Words) > 0 {
		best := slices.MinFunc(byLength(pages[0])[0], func(a, b grid.Entry) int {
			return cmp.Compare(s.lex.Familiarity(a.Word), s.lex.Familiarity(b.Word))
		})
		longest = []grid.Trace{{Word: best.Word, Found: true, Path: best.Path}}
	}
	blocks := []chat.Block{s.headline(longest), say.Board(s.query.Board.Tiles(), longest...)}
	for _, group := range byLength(pages[page]) {
		words := make([]string, len(group))
		for i, e := range group {
			words[i] = e.Word
		}
		length := chat.Strong(say.Count(letters(group[0]), "letter"))
		blocks = append(blocks, say.Text("{} ({}): {}", length, say.Count(group[0].Points, "point"), say.Words(words)))
	}

	if s.listing.Count == 0 && !s.listing.GaveUp {
		offerDiagonals(&f, s.query)
	}
	f.doubt("grid", s.query.Doubt)
	f.pages(gridLine(s.query), page, len(pages))
	if s.listing.Count > 0 {
		f.buttons = append(f.buttons, chat.Button{Label: "Trace a word", Command: traceCommand(s.query), Form: true})
	}
	blocks = append(blocks, f.blocks()...)
	if lengths := s.lengthChoice(); len(pages) > 1 && len(lengths.Options) > 1 {
		blocks = append(blocks, lengths)
	}
	return blocks, nil
}

func (s *listSolution) headline(longest []grid.Trace) chat.Text {
	l, board := s.listing, describeBoard(s.query)
	count, score := chat.Strong(say.Count(l.Count, "word")), say.Count(l.Score, "point")
	text := say.Text("{} worth {} on {}.", count, score, board)
	switch {
	case l.GaveUp:
		text = say.Text("The search gave up with too many paths to try, so there may be more than these {}", text)
	case l.Count == 0:
		text = say.Text("There are no words of three or more letters on {}.", board)
	}
	for _, trace := range longest {
		text = append(text, say.Text(" {} is traced.", say.Word(trace.Word)))
	}
	return text
}

// lengthChoice leaves out the longest lengths if there are too many, since those
// are on the first pages.
func (s *listSolution) lengthChoice() chat.Choice {
	choice, request := chat.Choice{Prompt: "Jump to a word length"}, gridLine(s.query)
	groups := byLength(s.listing.Words)
	for _, group := range groups[max(len(groups)-mostOptions, 0):] {
		n := letters(group[0])
		label := say.Count(n, "letter") + " (" + say.Count(len(group), "word") + ")"
		choice.Options = append(choice.Options, chat.Option{Label: string(label), Command: request.tagged("letters", n)})
	}
	return choice
}

// byLength splits a sorted list where the length of its words changes.
func byLength(entries []grid.Entry) (groups [][]grid.Entry) {
	for len(entries) > 0 {
		end := slices.IndexFunc(entries, func(e grid.Entry) bool { return letters(e) != letters(entries[0]) })
		if end < 0 {
			end = len(entries)
		}
		groups, entries = append(groups, entries[:end]), entries[end:]
	}
	return groups
}
