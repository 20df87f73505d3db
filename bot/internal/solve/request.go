// Package solve answers /ladder, /grid and /wordbot define, as data. It keeps no state:
// a button carries the whole request, which is solved again for each page.
package solve

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Request is a /ladder or /grid command from chat that has been read and has yet to be solved.
type Request struct {
	Paging
	// Mapped asks for the routes of a ladder's map, even if the query does not list them.
	Mapped bool
	solve  func(ctx context.Context, mapped bool) (Solution, error)
}

// ParseLadder reads the text of a /ladder command. Its errors are mistakes.
func ParseLadder(lex *lexicon.Lexicon, text string) (Request, error) {
	paging, text := cutPaging(text)
	q, err := ladder.Parse(lex, text)
	if err != nil {
		return Request{}, withLadderFix(lex, text, err)
	}
	if offends(lex, slices.Concat([]string{q.From, q.To, q.Via}, q.Avoid, q.Using)) || q.Doubt != nil && words.HasOffensive(lex, q.Doubt.Text) {
		return Request{}, reason.Offensive()
	}
	return Request{Paging: paging, solve: func(ctx context.Context, mapped bool) (Solution, error) {
		searched := q
		searched.All = q.All || mapped
		result, err := ladder.Solve(ctx, lex, searched)
		return &Ladder{Lex: lex, Query: q, Result: result}, err
	}}, nil
}

// ParseGrid reads the text of a /grid command. Its errors are mistakes.
func ParseGrid(lex *lexicon.Lexicon, text string) (Request, error) {
	paging, text := cutPaging(text)
	q, traced, err := parseGrid(lex, text)
	if err != nil {
		return Request{}, err
	}
	if offends(lex, q.Words) {
		return Request{}, reason.Offensive()
	}
	// A row may spell anything by chance, so such a board is only kept from the
	// channel. So is a phrase that joins an offensive word to another.
	tiles := q.Board.Tiles()
	paging.Private = paging.Private || traced || offends(lex, spelledOut(tiles)) || words.HasOffensive(lex, text)
	if q.Doubt != nil && words.HasOffensive(lex, q.Doubt.Text) {
		paging.Private = true
		if other, err := grid.Parse(lex, q.Doubt.Text); err != nil || offends(lex, other.Words) {
			q.Doubt = nil
		}
	}
	return Request{Paging: paging, solve: func(ctx context.Context, _ bool) (Solution, error) { return SearchGrid(ctx, lex, q, false) }}, nil
}

// Solve returns the request's complete solution.
func (r Request) Solve(ctx context.Context) (Solution, error) {
	solution, err := r.solve(ctx, r.Mapped)
	if err != nil {
		return nil, err
	}
	return solution, solution.Complete(ctx)
}

// TraceAction is for a button with a form, which adds words to its command. The
// board is packed into a tag, so that they can be read as nothing but words.
func TraceAction(q grid.Query) chat.Action {
	return action.Grid.Tagged(action.TraceTag.Of(strings.ReplaceAll(q.String(), " ", "+")))
}

// unpacker undoes the packing of [TraceAction]. The second of two pluses is an option's own.
var unpacker = strings.NewReplacer("++", " +", "+", " ")

func parseGrid(lex *lexicon.Lexicon, text string) (q grid.Query, traced bool, err error) {
	packed, typed, traced := action.TraceTag.Cut(text)
	if !traced {
		q, err = grid.Parse(lex, text)
		return q, false, err
	}
	if q, err = grid.Parse(lex, unpacker.Replace(packed)); err != nil {
		return q, true, err
	}
	const maxWords = 100
	q.Doubt = nil
	if q.Words, err = grid.ParseWords(lex, typed); err == nil && (len(q.Words) == 0 || len(q.Words) > maxWords) {
		err = reason.Mistake(reason.Reason{Code: "listing.trace_count", Limit: maxWords})
	}
	return q, true, err
}

// spelledOut returns what a board shows to someone who reads across it.
func spelledOut(tiles [][]string) []string {
	rows := make([]string, len(tiles))
	for i, row := range tiles {
		rows[i] = strings.Join(row, "")
	}
	return append(rows, strings.Join(rows, ""))
}

func offends(lex *lexicon.Lexicon, list []string) bool {
	return slices.ContainsFunc(list, lex.Offensive)
}
