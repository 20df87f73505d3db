package grid

import (
	"cmp"
	"context"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// minLetters is the length of the shortest word that scores, and that is listed
// unless a query says otherwise.
const minLetters = 3

// Listing holds the dictionary words on a board.
type Listing struct {
	Count int `json:"count"`
	Score int `json:"score"`
	// GaveUp means that the board may hold more words than these.
	GaveUp bool `json:"gave_up,omitempty"`
	// Words has each word once: the longest first, then in alphabetical order.
	// It is nil from [Query.Tally], and never from [Query.List].
	Words []Entry `json:"words,omitzero"`
}

// Entry is a word on a board, and one way to trace it.
type Entry struct {
	Word   string `json:"word"`
	Points int    `json:"points"`
	Path   []Cell `json:"path"`
	// Count answers [Query.Count], as in [Counted].
	Count int `json:"count,omitempty"`
}

// Points returns the score of a word: 1, 1, 2, 3 and 5 for three to seven
// letters, 11 from eight, and nothing for fewer than three.
func Points(word string) int { return pointsFor(utf8.RuneCountInString(word)) }

func pointsFor(letters int) int {
	const points = "\x00\x00\x00\x01\x01\x02\x03\x05\x0b"
	return int(points[min(letters, len(points)-1)])
}

// List finds every word on the query's board that its options allow. It ignores
// q.Words. Its only error is that of ctx.
func (q Query) List(ctx context.Context, lex *lexicon.Lexicon) (Listing, error) {
	dict := (*dictionary.Dictionary)(lex)
	q.Board.pairs = q.Board.pairs || lex.HasPairs()
	listing, left := q.survey(ctx, dict, Listing{Words: []Entry{}})
	sortEntries(ctx, listing.Words)
	if q.Count {
		f := newFinder(q.Board, q.Moves, dict.Alphabet())
		listing.GaveUp = !f.countEntries(newBudget(ctx, left), listing.Words) || listing.GaveUp
	}
	if err := ctx.Err(); err != nil {
		return Listing{}, err
	}
	return listing, nil
}

// Tally is [Query.List] without the words, and faster for it.
func (q Query) Tally(ctx context.Context, lex *lexicon.Lexicon) (Listing, error) {
	dict := (*dictionary.Dictionary)(lex)
	q.Board.pairs = q.Board.pairs || lex.HasPairs()
	var listing Listing
	var isDone bool
	if tries := dict.Tries(); len(tries) == 1 && !q.Everyday && !q.Board.pairs {
		listing, isDone = tallySmall(q.Board, q.Moves, tries[0], cmp.Or(q.MinLetters, minLetters))
	}
	if !isDone {
		listing, _ = q.survey(ctx, dict, Listing{})
	}
	if err := ctx.Err(); err != nil {
		return Listing{}, err
	}
	return listing, nil
}

// survey fills in an empty listing, with its words unless they are nil. It also
// returns the work that is left of the request's budget.
func (q Query) survey(ctx context.Context, dict *dictionary.Dictionary, listing Listing) (_ Listing, left int) {
	w := walkers.Get().(*walker)
	defer w.release()
	q.MinLetters = cmp.Or(q.MinLetters, minLetters)
	w.query, w.dict, w.listing = q, dict, listing
	for i, words := range dict.Tries() {
		// The words that a group added are few, and need a small share.
		work := workFor(q.Board, 0) / (1 + 7*i)
		w.budget = newBudget(ctx, work*3/4)
		w.walk(words)
		if q.Board.pairs && !w.budget.isSpent() {
			w.budget = newBudget(ctx, work*3/4)
			w.walkPairs()
		}
		if !w.budget.isSpent() {
			left += work/4 + w.budget.left()
		} else if !w.traceRest(newBudget(ctx, work/4), dict.Lists()[i]) {
			w.listing.GaveUp = true
		}
	}
	return w.listing, left
}

// sortEntries looks at ctx as a search does, since a long listing takes as long
// to sort.
func sortEntries(ctx context.Context, entries []Entry) {
	const compareWork = 4
	looks := newBudget(ctx, math.MaxInt)
	slices.SortFunc(entries, func(a, b Entry) int {
		looks.spend(compareWork)
		if byLength := utf8.RuneCountInString(b.Word) - utf8.RuneCountInString(a.Word); byLength != 0 {
			return byLength
		}
		return cmp.Compare(a.Word, b.Word)
	})
}

// countEntries sets the count of each entry, and reports whether all are complete.
// One that it had no work left for has a count of 0.
func (f *finder) countEntries(allowed budget, entries []Entry) (complete bool) {
	f.counts, complete = true, true
	for i := range entries {
		result, spent := f.find(allowed.ctx, entries[i].Word, allowed.left()/4)
		entries[i].Count, complete = result.Count, complete && !result.GaveUp
		if !allowed.spend(spent) {
			return false
		}
	}
	return complete
}

// traceRest takes over from a walk that spent its budget on the many paths of a few
// prefixes, as on a board of one letter. It traces each word not yet found, which
// allows more pruning, and reports whether it settled them all.
func (w *walker) traceRest(allowed budget, words *wordlist.List) (settled bool) {
	f, settled := newFinder(w.query.Board, w.query.Moves, w.dict.Alphabet()), true
	var symbols []byte
	for word := range words.All() {
		symbols, _ = w.trie.AppendSymbols(symbols[:0], word)
		if !allowed.spend(len(symbols)) {
			return false
		}
		node, _ := w.trie.Follow(w.trie.Root, symbols)
		letters := utf8.RuneCountInString(word)
		if w.dict.IsDenied(word) || !w.isNew(node.Number, letters) {
			continue
		}
		trace, spent := f.find(allowed.ctx, word, allowed.left()/4)
		allowed.spend(spent)
		settled = settled && !trace.GaveUp
		if trace.Found {
			if w.trie.Respells() {
				word = w.trie.Word(node.Number)
			}
			w.add(word, trace.Path, letters)
		}
	}
	return settled
}
