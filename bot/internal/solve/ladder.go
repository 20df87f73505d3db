package solve

import (
	"context"
	"io"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Ladder is the answer to /ladder.
type Ladder struct {
	Lex    *lexicon.Lexicon
	Query  ladder.Query
	Result ladder.Result
	// Everyday is the way round the rare words, if the shortest ladder needs any.
	Everyday []string
}

// FindLadder solves a query, whatever words it names.
func FindLadder(ctx context.Context, lex *lexicon.Lexicon, q ladder.Query) (Solution, error) {
	result, err := ladder.Solve(ctx, lex, q)
	return &Ladder{Lex: lex, Query: q, Result: result}, err
}

// Found implements [Solution].
func (s *Ladder) Found() bool { return s.Result.Found }

// WriteJSON implements [Solution].
func (s *Ladder) WriteJSON(w io.Writer) error { return writeJSON(w, &s.Result) }

// Complete implements [Solution].
func (s *Ladder) Complete(ctx context.Context) error {
	q := s.Query
	needsRare := slices.ContainsFunc(s.Result.Path, func(word string) bool {
		return s.Lex.Familiarity(word) >= lexicon.Uncommon && word != q.From && word != q.To && word != q.Via
	})
	if !needsRare || q.Everyday || len(q.Using) > 0 {
		return nil
	}
	everyday, err := ladder.Solve(ctx, s.Lex, s.EverydayQuery())
	s.Everyday = everyday.Path
	return err
}

// EverydayQuery asks for one ladder in everyday words.
func (s *Ladder) EverydayQuery() ladder.Query {
	q := s.Query
	q.Everyday, q.All = true, false
	return q
}

// Subject implements [Solution].
func (s *Ladder) Subject() rules.Subject {
	subject := rules.Subject{Ends: []string{s.Query.From, s.Query.To}}
	if s.Query.Via != "" {
		subject.Ends = append(subject.Ends, s.Query.Via)
	}
	if s.Result.Found {
		subject.Solutions = append([][]string{s.Result.Path, s.Everyday}, s.Result.Paths...)
	}
	return subject
}
