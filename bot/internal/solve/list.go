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
)

const (
	wordsPerPage = 100
	maxOptions   = 25
)

type listSolution struct {
	gridRequest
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
	pages := paginate(s.listing.Words, v.limit(wordsPerPage), v.limit(s.wordRoom()), func(e grid.Entry) int { return listedSize(e.Word, e.Count) })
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
			words[i] = listedWord(e.Word, e.Count)
		}
		length := chat.Strong(say.Count(letters(group[0]), "letter"))
		blocks = append(blocks, say.Text(lengthHeading, length, say.Count(group[0].Points, "point"), say.Words(words)))
	}

	s.noteOptions(&f)
	if s.listing.Count == 0 && !s.listing.GaveUp {
		s.offerDiagonals(&f)
	}
	s.noteReading(&f)
	f.pages(gridLine(s.query), page, len(pages))
	if s.listing.Count > 0 {
		f.buttons = append(f.buttons, chat.Button{Label: traceLabel, Command: traceCommand(s.query), Form: true})
	}
	blocks = append(blocks, f.blocks()...)
	if lengths := s.lengthChoice(); len(pages) > 1 && len(lengths.Options) > 1 {
		blocks = append(blocks, lengths)
	}
	return blocks, nil
}

func (s *listSolution) headline(longest []grid.Trace) chat.Text {
	count, score := chat.Strong(say.Count(s.listing.Count, "word")), say.Count(s.listing.Score, "point")
	text := s.onBoard(listTotal, count, score)
	switch {
	case s.listing.GaveUp:
		text = s.onBoard(listGivenUp, count, score)
	case s.listing.Count == 0 && s.filters() > 0:
		text = s.onBoard(listEmptyAsAsked)
	case s.listing.Count == 0:
		text = s.onBoard(listEmpty)
	}
	for _, trace := range longest {
		text = sentences(text, say.Text(wordIsTraced, say.Word(trace.Word)))
	}
	return text
}

func (s *listSolution) noteOptions(f *footer) {
	if s.query.MinLetters > 0 {
		f.note(shortestNote, say.Count(s.query.MinLetters, "letter"))
	}
	if s.query.Everyday {
		f.note(everydayNote)
	}
	if s.query.Count && len(s.listing.Words) > 0 {
		f.note(countsNote)
		if s.listing.GaveUp {
			f.note(countsAreLowNote)
		}
	}
}

// lengthChoice leaves out the longest lengths if there are too many, since those
// are on the first pages.
func (s *listSolution) lengthChoice() chat.Choice {
	choice, request := chat.Choice{Prompt: lengthPrompt}, gridLine(s.query)
	groups := byLength(s.listing.Words)
	for _, group := range groups[max(len(groups)-maxOptions, 0):] {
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
