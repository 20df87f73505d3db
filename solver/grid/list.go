package grid

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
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
	w.board, w.dict, w.listing = b, dict, listing
	for i, words := range dict.Tries() {
		// The words that a group added are few, and need a small share.
		work := requestWork / (1 + 7*i)
		w.budget = newBudget(ctx, work*3/4)
		w.walk(words, m)
		if w.budget.isSpent() && !w.traceRest(newBudget(ctx, work/4), dict.Lists()[i], m) {
			w.listing.GaveUp = true
		}
	}
	if err := ctx.Err(); err != nil {
		return Listing{}, err
	}
	return w.listing, nil
}

// traceRest takes over where a walk drowned in the ways to spell a few prefixes,
// as on a board of one letter. It traces each word not yet found, with all the
// pruning that allows, and reports whether it settled them all.
func (w *walker) traceRest(allowed budget, words *wordlist.List, m Moves) (settled bool) {
	f, settled := newFinder(w.board, m), true
	var symbols []byte
	for word := range words.All() {
		symbols, _ = w.trie.AppendSymbols(symbols[:0], word)
		if !allowed.spend(len(symbols)) {
			return false
		}
		node, _ := w.trie.Follow(0, symbols)
		letters := utf8.RuneCountInString(word)
		if w.dict.IsDenied(word) || !w.isNew(node, letters) {
			continue
		}
		trace, spent := f.find(allowed.ctx, word, allowed.left()/4)
		allowed.spend(spent)
		settled = settled && !trace.GaveUp
		if trace.Found {
			w.add(word, trace.Path, letters)
		}
	}
	return settled
}
