package puzzle

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Hunt asks for the words on a board. Diagonal neighbours count.
type Hunt struct {
	Tiles      [][]string `json:"tiles"`
	MinLetters int        `json:"min_letters"`
	// Everyday holds the words to find: the board's everyday words but for grim ones,
	// longest first, then in alphabetical order. Other dictionary words are legal too.
	Everyday []string `json:"everyday"`
	// Edition is that of the built-in words that the puzzle was made with, and is played by.
	Edition int `json:"edition,omitempty"`
	// Pairs is set if two tiles may spell one letter, as [grid.Board.WithPairs] says.
	Pairs bool `json:"pairs,omitempty"`
}

// IsEveryday reports whether word is one of the board's everyday words.
func (h Hunt) IsEveryday(word string) bool { return slices.Contains(h.Everyday, word) }

// Path returns a way to trace word, or nil if there is none.
func (h Hunt) Path(word string) []grid.Cell {
	traces, err := h.trace(context.Background(), []string{word}) // the search has a work budget of its own
	if err != nil {
		return nil
	}
	return traces[0].Path
}

// Paths returns a way to trace each of a few of the hunt's own words.
func (h Hunt) Paths(words []string) []grid.Trace {
	traces, _ := h.trace(context.Background(), words) // they were traced when the hunt was made
	return traces
}

// maxTracedLetters is the longest text that is traced although it is no word. Proving
// that a longer one is not on a board of few letters can take a very long search.
const maxTracedLetters = 7

// Judge decides whether each word can be found on the board, within one work budget
// for them all. The everyday words stay legal whatever becomes of the dictionary.
func (h Hunt) Judge(ctx context.Context, lex *lexicon.Lexicon, words []string) (map[string]Refusal, error) {
	refusals := make(map[string]Refusal, len(words))
	var toTrace []string
	for _, word := range words {
		switch letters := utf8.RuneCountInString(word); {
		case letters < h.MinLetters:
			refusals[word] = TooShort
		case h.IsEveryday(word):
			refusals[word] = Legal
		case letters > maxTracedLetters && !lex.Contains(word):
			refusals[word] = Untraced
		default:
			toTrace = append(toTrace, word)
		}
	}
	traces, err := h.trace(ctx, toTrace)
	for _, trace := range traces {
		switch {
		case !trace.Found:
			refusals[trace.Word] = NotOnBoard
		case !lex.Contains(trace.Word):
			refusals[trace.Word] = NotAWord
		default:
			refusals[trace.Word] = Legal
		}
	}
	return refusals, err
}

func (h Hunt) trace(ctx context.Context, words []string) ([]grid.Trace, error) {
	if len(words) == 0 {
		return nil, nil
	}
	board, err := grid.NewBoard(h.Tiles)
	if err != nil {
		return nil, err
	}
	return grid.FindAll(ctx, board.WithPairs(h.Pairs), grid.Diagonal, words)
}
