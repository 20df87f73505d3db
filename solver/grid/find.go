package grid

import (
	"context"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Trace is the result of looking for one word. If neither Found nor GaveUp is
// set, the word is proved not to be on the board.
type Trace struct {
	Word   string `json:"word"`
	Found  bool   `json:"found"`
	GaveUp bool   `json:"gave_up,omitempty"`
	// Path has a cell for each tile of a word that was found.
	Path []Cell `json:"path,omitempty"`
}

// Counted is a trace with the number of places where its word lies. A path that
// spells the word both ways is one place. If the search found the word and then
// gave up, there may be more.
type Counted struct {
	Trace
	Count int `json:"count"`
}

// Find looks for one word, as [FindAll] does.
func Find(ctx context.Context, b Board, m Moves, word string) (Trace, error) {
	traces, err := FindAll(ctx, b, m, []string{word})
	if err != nil {
		return Trace{}, err
	}
	return traces[0], nil
}

// FindAll looks for folded words by depth-first search, and returns a trace for
// each. They share one work budget, but a hard word cannot starve an easy one.
// The error is a [*lexicon.InputError] for more than 5,000 words or one of over
// 64 letters, or else that of ctx.
func FindAll(ctx context.Context, b Board, m Moves, words []string) ([]Trace, error) {
	results, err := newFinder(b, m, b.alphabet()).findAll(ctx, words)
	if err != nil {
		return nil, err
	}
	traces := make([]Trace, len(results))
	for i, result := range results {
		traces[i] = result.Trace
	}
	return traces, nil
}

// CountAll is [FindAll] that goes on to count each word's places.
func CountAll(ctx context.Context, b Board, m Moves, words []string) ([]Counted, error) {
	f := newFinder(b, m, b.alphabet())
	f.counts = true
	return f.findAll(ctx, words)
}

func (f *finder) findAll(ctx context.Context, words []string) ([]Counted, error) {
	if err := command.CheckCount(words, fileLimits.words, tooManyToTrace); err != nil {
		return nil, err
	}
	results := make([]Counted, len(words))
	for i, word := range words {
		if utf8.RuneCountInString(word) > wordlist.MaxLetters {
			return nil, tracedWordTooLong.Mistake(word, command.Number("limit", wordlist.MaxLetters))
		}
		results[i].Trace = Trace{Word: word, GaveUp: true}
	}

	// Each word gets a small share first, and the hard ones divide what is left.
	left, open, lastShare := workFor(f.board, len(words)), len(words), 0
	for _, divisor := range []int{4, 1} {
		share := left / divisor / max(open, 1)
		for i := 0; i < len(results) && share > lastShare; i++ {
			if !results[i].GaveUp {
				continue
			}
			var spent int
			results[i], spent = f.find(ctx, words[i], share)
			left -= spent
			if !results[i].GaveUp {
				open--
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		lastShare = share
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return results, nil
}
