package solverview

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// solvedBoard tells what the answers to /grid have in common.
type solvedBoard struct {
	*footer
	solve.Board
}

func gridLine(q grid.Query) chat.Action { return action.Grid.With(q.String()) }

// wordRoom returns the characters for a page's words. The rest of a message is
// left for the board as text.
func (s solvedBoard) wordRoom() int {
	const usual, total = 1400, 2300
	return min(usual, total-min(s.Query.Board.Rows()*s.Query.Board.Cols(), total-usual/2))
}

// filters counts the options that narrow a listing.
func (s solvedBoard) filters() (set int) {
	for _, isSet := range []bool{s.Query.MinLetters > 0, s.Query.Everyday} {
		if isSet {
			set++
		}
	}
	return set
}

// onBoard words a sentence that names the board's size and moves, as they were read.
func (s solvedBoard) onBoard(id string, slots ...text.Slot) chat.Text {
	form := [...]string{grid.Sides: ".sides", grid.Diagonal: ".diagonal", grid.Lines: ".lines"}[s.Query.Moves]
	return s.Text(id+form, append(slots, text.Number("rows", s.Query.Board.Rows()), text.Number("cols", s.Query.Board.Cols()))...)
}

func (s solvedBoard) offerDiagonals() {
	// On the command line, a longer request is no help to read.
	const maxRepeated = 200
	q := s.Query
	if q.Moves != grid.Sides || q.Board.Rows() == 1 || q.Board.Cols() == 1 {
		return
	}
	q.Moves = grid.Diagonal
	if other := gridLine(q); s.paging.Whole && len(other.Text) > maxRepeated {
		s.note("listing.add_diagonal")
	} else {
		s.offer("offer.diagonals", other)
	}
}

func (s solvedBoard) noteReading() {
	if s.Query.PassedOver {
		s.note("listing.passed_over")
	}
	s.doubt(action.Grid, s.Query.Doubt)
}

// tappable returns a word for the web page's list.
func (s solvedBoard) tappable(word string, path []grid.Cell, places int) chat.ListedWord {
	listed := chat.ListedWord{Trace: chat.Trace{Word: strings.ToUpper(word), Path: view.Cells(path)}, Places: places}
	if s.Lex.Contains(word) && s.Lex.Familiarity(word) >= lexicon.Uncommon {
		listed.Kind = chat.WordRare
	}
	return listed
}

// listedWord writes a word with the number of its places, if those were counted.
func listedWord(word string, places int) string {
	if places == 0 {
		return word
	}
	return word + " ×" + strconv.Itoa(places)
}

func listedSize(word string, places int) int {
	return utf8.RuneCountInString(listedWord(word, places)) + len(", ")
}
