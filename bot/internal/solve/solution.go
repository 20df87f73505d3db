package solve

import (
	"context"
	"encoding/json"
	"io"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Solution is a solver's result, which can be told as JSON or as a reply.
type Solution interface {
	// Found reports whether the ladder, or every word asked for, was found.
	Found() bool
	// WriteJSON writes the result as one line.
	WriteJSON(w io.Writer) error

	blocks(ctx context.Context, v view) ([]chat.Block, error)
	reading() (doubt *lexicon.Doubt, hasTitle bool)
}

// Whole tells a solution for the command line: on one page and with no buttons.
func Whole(ctx context.Context, s Solution) (chat.Reply, error) {
	blocks, err := s.blocks(ctx, view{whole: true})
	return chat.Public(blocks...), err
}

func writeJSON[T any](w io.Writer, value T) error { return json.NewEncoder(w).Encode(value) }
