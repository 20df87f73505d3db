package grid

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// minLetters is the length of the shortest word that scores.
const minLetters = 3

// Listing holds the dictionary words of three or more letters on a board.
type Listing struct {
	Count int `json:"count"`
	Score int `json:"score"`
	// GaveUp means that the board may hold more words than these.
	GaveUp bool `json:"gave_up,omitempty"`
	// Words has each word once: the longest first, then in alphabetical order.
	// It is nil from [Tally], and never from [List].
	Words []Entry `json:"words,omitzero"`
}

// Entry is a word on a board, and one way to trace it.
type Entry struct {
	Word   string `json:"word"`
	Points int    `json:"points"`
	Path   []Cell `json:"path"`
}

// Points returns the score of a word: 1, 1, 2, 3 and 5 for three to seven
// letters, 11 from eight, and nothing for fewer than three.
func Points(word string) int { return pointsFor(utf8.RuneCountInString(word)) }

func pointsFor(letters int) int {
	const points = "\x00\x00\x00\x01\x01\x02\x03\x05\x0b"
	return int(points[min(letters, len(points)-1)])
}

// List finds every word on a board. Its only error is that of ctx.
func List(ctx context.Context, lex *lexicon.Lexicon, b Board, m Moves) (Listing, error) {
	listing, err := survey(ctx, (*dictionary.Dictionary)(lex), b, m, Listing{Words: []Entry{}})
	slices.SortFunc(listing.Words, func(a, b Entry) int {
		if byLength := utf8.RuneCountInString(b.Word) - utf8.RuneCountInString(a.Word); byLength != 0 {
			return byLength
		}
		return cmp.Compare(a.Word, b.Word)
	})
	return listing, err
}

// Tally is [List] without the words, and faster for it.
func Tally(ctx context.Context, lex *lexicon.Lexicon, b Board, m Moves) (Listing, error) {
	return survey(ctx, (*dictionary.Dictionary)(lex), b, m, Listing{})
}

// survey fills in an empty listing, with its words unless they are nil.
func survey(ctx context.Context, dict *dictionary.Dictionary, b Board, m Moves, listing Listing) (Listing, error) {
	w := walkers.Get().(*walker)
	defer w.release()
	w.board, w.moves, w.dict, w.listing = b, m, dict, listing
	lists := dict.Lists()
	// A group's own words go first, since they are few.
	left := requestWork / 2
	for i, words := range slices.Backward(dict.Tries()) {
		w.budget = newBudget(ctx, left)
		w.walk(words)
		if left = w.budget.left(); w.budget.isSpent() && !w.traceRest(ctx, lists[i], requestWork/2/(i+1)) {
			w.listing.GaveUp = true
		}
		if i > 0 {
			left = max(left, requestWork/4)
		}
	}
	if err := ctx.Err(); err != nil {
		return Listing{}, err
	}
	return w.listing, nil
}
