package solve

import (
	"context"
	"encoding/json"
	"io"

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
}

func writeJSON[T any](w io.Writer, value T) error { return json.NewEncoder(w).Encode(value) }
