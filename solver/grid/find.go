package grid

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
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
// The error is a [*lexicon.InputError] for more than 100 words or one of over
// 64 letters, or else that of ctx.
func FindAll(ctx context.Context, b Board, m Moves, words []string) ([]Trace, error) {
	if err := command.CheckCount(words, command.MaxWords, tooManyToTrace); err != nil {
		return nil, err
	}
	traces := make([]Trace, len(words))
	for i, word := range words {
		if utf8.RuneCountInString(word) > wordlist.MaxLetters {
			return nil, &lexicon.InputError{Piece: word, Problem: fmt.Sprintf("{} is over the limit of %d letters.", wordlist.MaxLetters)}
		}
		traces[i] = Trace{Word: word, GaveUp: true}
	}

	// Each word gets a small share first, and the hard ones divide what is left.
	f, left, open := newFinder(b, m), requestWork, len(words)
	for _, divisor := range []int{4, 1} {
		share := left / divisor / max(open, 1)
		for i := range traces {
			if !traces[i].GaveUp {
				continue
			}
			var spent int
			traces[i], spent = f.find(ctx, words[i], share)
			if left -= spent; !traces[i].GaveUp {
				open--
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return traces, nil
}

// finder traces words on one board.
type finder struct {
	board Board
	shape
	directions []Cell
	every      cells
	places     map[string]*cells // of each different tile
	longest    int               // tile, in bytes
}

func newFinder(b Board, m Moves) *finder {
	f := &finder{board: b, shape: shape{b.rows, m}, directions: m.directions(), places: map[string]*cells{}}
	for i, tile := range b.tiles {
		if f.places[tile] == nil {
			f.places[tile] = new(cells)
		}
		f.places[tile].add(b.cell(i))
		f.every.add(b.cell(i))
		f.longest = max(f.longest, len(tile))
	}
	return f
}

// find looks for word with about as much work as allowed, and says how much it did.
func (f *finder) find(ctx context.Context, word string, allowed int) (trace Trace, spent int) {
	trace.Word, word = word, alphabet.Alphabet{}.OnTiles(word)
	t := newTracer(f, word)
	// Ruling a word out is never cut short.
	possible := t.narrow(0, &f.every)
	spent = t.takeWork()
	if !possible {
		return trace, spent
	}
	t.keepNarrowed()
	if f.moves == Lines {
		trace.Path = f.findLine(word, t.cellsAt(0))
		trace.Found = trace.Path != nil
		return trace, spent
	}

	if t.hasRarerEnd() {
		t.turnRound()
	}
	// The other end is now and then far easier, so it gets a try too.
	for _, share := range []int{allowed - allowed/4, allowed / 4} {
		t.budget = newBudget(ctx, share)
		starts := t.cellsAt(0)
		trace.Found = t.tryEach(0, slices.Collect(starts.all()))
		trace.GaveUp = !trace.Found && t.budget.isSpent()
		spent += share - t.budget.left()
		if !trace.GaveUp {
			break
		}
		t.turnRound()
	}
	if trace.Found {
		trace.Path = t.path
		if t.backwards {
			slices.Reverse(trace.Path)
		}
	}
	return trace, spent
}

func (f *finder) findLine(word string, starts cells) []Cell {
	var path []Cell
	for start := range starts.all() {
		for _, direction := range f.directions {
			path = path[:0]
			for at, rest := start, word; f.board.has(at) && strings.HasPrefix(rest, f.board.tile(at)); at = at.plus(direction) {
				path = append(path, at)
				if rest = rest[len(f.board.tile(at)):]; rest == "" {
					return path
				}
			}
		}
	}
	return nil
}
