package solve

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/reason"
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

// withLadderFix adds to a parser's complaint the player's own text put right, if a small change does that.
func withLadderFix(lex *lexicon.Lexicon, text string, err error) error {
	bad, ok := errors.AsType[*lexicon.InputError](err)
	if !ok {
		return err
	}
	fixed := text + " flex"
	option := reason.Nearest(bad.Piece, []string{"all", "everyday", "flex", "strict", "via", "avoid", "using"})
	if at := strings.LastIndex(text, bad.Piece); bad.Code == "option_unknown" && option != "" && at >= 0 {
		fixed = text[:at] + option + text[at+len(bad.Piece):]
	} else if bad.Code != "lengths_differ" {
		return err
	}
	q, stillBad := ladder.Parse(lex, fixed)
	if stillBad != nil {
		return err
	}
	bad.Example = q.String()
	return &FixableError{bad}
}

// FixableError is a mistake whose example is the player's own text put right.
type FixableError struct{ *lexicon.InputError }

func (e *FixableError) Unwrap() error { return e.InputError }
