package solverview

import (
	"cmp"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
)

const wordsPerPage, maxMenuOptions = 100, 25

// solvedListing tells a board's words.
type solvedListing struct {
	solvedBoard
	listing grid.Listing
}

func letters(e grid.Entry) int { return utf8.RuneCountInString(e.Word) }

func (s solvedListing) blocks() []chat.Block {
	p := s.paging
	pages := paginate(s.listing.Words, p.Limit(wordsPerPage), p.Limit(s.wordRoom()), func(e grid.Entry) int { return listedSize(e.Word, e.Count) })
	page := min(p.Page, len(pages)-1)
	for p.Letters > 0 && page+1 < len(pages) && letters(pages[page][len(pages[page])-1]) > p.Letters {
		page++
	}

	var longest []grid.Trace
	if page == 0 && len(s.listing.Words) > 0 {
		best := slices.MinFunc(byLength(pages[0])[0], func(a, b grid.Entry) int {
			return cmp.Compare(s.Lex.Familiarity(a.Word), s.Lex.Familiarity(b.Word))
		})
		longest = []grid.Trace{{Word: best.Word, Found: true, Path: best.Path}}
	}
	blocks := append([]chat.Block{s.headline(longest)}, s.showWords(view.BoardBlock(s.Query.Board.Tiles(), longest...), pages[page])...)

	s.noteOptions()
	if s.listing.Count == 0 && !s.listing.GaveUp {
		s.offerDiagonals()
	}
	s.noteReading()
	s.pages(gridLine(s.Query), page, len(pages))
	if s.listing.Count > 0 {
		s.buttons = append(s.buttons, chat.Button{Label: s.String("button.trace"), Action: solve.TraceAction(s.Query), Form: true})
	}
	blocks = s.after(blocks...)
	if len(pages) > 1 && len(byLength(s.listing.Words)) > 1 {
		blocks = append(blocks, s.lengthChoice())
	}
	return blocks
}

// showWords gives the board and its words, which chat has in a paragraph for each length.
func (s solvedListing) showWords(board chat.Board, page []grid.Entry) []chat.Block {
	if s.OnPage {
		board.Words = view.Each(page, func(e grid.Entry) chat.ListedWord {
			word := s.tappable(e.Word, e.Path, e.Count)
			word.Worth = s.String("unit.point", text.Count(e.Points))
			return word
		})
		return []chat.Block{board}
	}
	blocks := []chat.Block{board}
	for _, group := range byLength(page) {
		listed := view.Each(group, func(e grid.Entry) string { return listedWord(e.Word, e.Count) })
		blocks = append(blocks, s.Text("listing.of_length", text.Number("letters", letters(group[0])), text.Number("points", group[0].Points), view.WordList("words", listed)))
	}
	return blocks
}

func (s solvedListing) headline(longest []grid.Trace) chat.Text {
	id := "listing.total"
	switch {
	case s.listing.GaveUp:
		id = "listing.given_up"
	case s.listing.Count == 0 && s.filters() > 0:
		id = "listing.none_as_asked"
	case s.listing.Count == 0:
		id = "listing.empty"
	}
	said := s.onBoard(id, text.Count(s.listing.Count), text.Number("points", s.listing.Score))
	for _, trace := range longest {
		said = view.Sentences(said, s.Text("listing.traced", view.Word("word", trace.Word)))
	}
	return said
}

func (s solvedListing) noteOptions() {
	if s.Query.MinLetters > 0 {
		s.note("listing.shortest", text.Number("letters", s.Query.MinLetters))
	}
	if s.Query.Everyday {
		s.note("listing.only_everyday")
	}
	if s.Query.Count && len(s.listing.Words) > 0 {
		s.note("listing.counts")
		if s.listing.GaveUp {
			s.note("listing.counts_low")
		}
	}
}

// lengthChoice leaves out the longest lengths if there are too many, since those
// are on the first pages.
func (s solvedListing) lengthChoice() chat.Choice {
	choice, request := chat.Choice{Prompt: s.String("listing.choose_length")}, gridLine(s.Query)
	groups := byLength(s.listing.Words)
	for _, group := range groups[max(len(groups)-maxMenuOptions, 0):] {
		label := s.String("listing.length_choice", text.Number("letters", letters(group[0])), text.Count(len(group)))
		choice.Options = append(choice.Options, chat.Option{Label: label, Action: request.Tagged(action.LettersTag.Of(strconv.Itoa(letters(group[0]))))})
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
