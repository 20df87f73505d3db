package solve

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"strconv"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// Solution is a [*Ladder], a [*Listing] or a [*Traces].
type Solution interface {
	// Found reports whether the ladder, or every word asked for, was found.
	Found() bool
	// WriteJSON writes the result as one line.
	WriteJSON(w io.Writer) error
	// Complete adds what only a reply shows, and JSON has no need of.
	Complete(ctx context.Context) error
	// Subject says what the solution would give away.
	Subject() rules.Subject
	// Abusive reports whether a reply would repeat something that reads as hate, a threat or abuse.
	Abusive() bool
}

func writeJSON[T any](w io.Writer, value T) error { return json.NewEncoder(w).Encode(value) }

// Paging says which part of an answer to show, and where.
type Paging struct {
	Page    int // from 0; one past the end shows the last
	Letters int // if set, the page on which words of this length start
	Private bool
	Turned  bool // a page was turned to get here
	Whole   bool // the command line, which has neither pages nor buttons
}

// cutPaging takes the tag of a page button off the front of a command's text.
func cutPaging(text string) (Paging, string) {
	number := func(value string) int {
		n, _ := strconv.Atoi(value) // a tag typed by hand may hold anything
		return max(n, 1)
	}
	if value, rest, found := action.PageTag.Cut(text); found {
		return Paging{Page: number(value) - 1, Private: true, Turned: true}, rest
	}
	if value, rest, found := action.LettersTag.Cut(text); found {
		return Paging{Letters: number(value), Private: true, Turned: true}, rest
	}
	return Paging{}, text
}

// Limit returns a limit that holds only where answers come in pages.
func (p Paging) Limit(n int) int {
	if p.Whole {
		return math.MaxInt
	}
	return n
}
