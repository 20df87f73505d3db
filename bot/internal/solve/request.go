// Package solve answers /ladder, /grid and /wordbot define. It keeps no state:
// a button carries the whole request, which is solved again for each page.
package solve

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Request is a /ladder or /grid command from chat that has been read and has
// yet to be solved. Its fields are what a spoiler guard needs to see.
type Request struct {
	Ends  []string   // from, to and any via; nil for a grid
	Tiles [][]string // nil for a ladder

	view  view
	solve func(context.Context) (Solution, error)
}

// ParseLadder reads the text of a /ladder command. Its errors are mistakes.
func ParseLadder(lex *lexicon.Lexicon, text string) (Request, error) {
	v, text := cutView(text)
	q, err := ladder.Parse(lex, text)
	if err != nil {
		return Request{}, mistake(lex, "/ladder", err)
	}
	ends := []string{q.From, q.To}
	if q.Via != "" {
		ends = append(ends, q.Via)
	}
	if offends(lex, slices.Concat(ends, q.Avoid, q.Using)) || q.Doubt != nil && say.NamesOffensive(lex, q.Doubt.Text) {
		return Request{}, say.Offensive()
	}
	return Request{Ends: ends, view: v, solve: func(ctx context.Context) (Solution, error) { return Ladder(ctx, lex, q) }}, nil
}

// ParseGrid reads the text of a /grid command. Its errors are mistakes.
func ParseGrid(lex *lexicon.Lexicon, text string) (Request, error) {
	v, text := cutView(text)
	q, traced, err := parseGrid(lex, text)
	if err != nil {
		return Request{}, mistake(lex, "/grid", err)
	}
	if offends(lex, q.Words) {
		return Request{}, say.Offensive()
	}
	// A row may spell anything by chance, so such a board is only kept from the
	// channel. So is a phrase that joins an offensive word to another.
	tiles := q.Board.Tiles()
	v.private = v.private || traced || offends(lex, spelledOut(tiles)) || say.NamesOffensive(lex, text)
	if q.Doubt != nil && say.NamesOffensive(lex, q.Doubt.Text) {
		v.private = true
		if other, err := grid.Parse(lex, q.Doubt.Text); err != nil || offends(lex, other.Words) {
			q.Doubt = nil
		}
	}
	return Request{Tiles: tiles, view: v, solve: func(ctx context.Context) (Solution, error) { return Grid(ctx, lex, q, false) }}, nil
}

// Answer solves the request. A first answer is public; whatever its buttons
// lead to is private, and a page takes the place of the page before.
func (r Request) Answer(ctx context.Context) (chat.Reply, error) {
	solution, err := r.solve(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	blocks, err := solution.blocks(ctx, r.view)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Public: !r.view.private, Replace: r.view.turned, Blocks: blocks}, nil
}

// traceCommand is for a button with a form, which adds words to its command. The
// board is packed into a tag, so that they can be read as nothing but words.
func traceCommand(q grid.Query) string {
	return "/grid " + say.Tag("trace", strings.ReplaceAll(q.String(), " ", "+"))
}

// unpacker undoes the packing of [traceCommand]. The second of two pluses is an option's own.
var unpacker = strings.NewReplacer("++", " +", "+", " ")

func parseGrid(lex *lexicon.Lexicon, text string) (q grid.Query, traced bool, err error) {
	packed, words, traced := say.CutTag(text, "trace")
	if !traced {
		q, err = grid.Parse(lex, text)
		return q, false, err
	}
	if q, err = grid.Parse(lex, unpacker.Replace(packed)); err != nil {
		return q, true, err
	}
	const maxWords = 100
	q.Doubt = nil
	if q.Words, err = grid.ParseWords(lex, words); err == nil && (len(q.Words) == 0 || len(q.Words) > maxWords) {
		err = traceWordsCount.Mistake("", lexicon.Slot{Name: "limit", Number: maxWords})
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

func offends(lex *lexicon.Lexicon, words []string) bool {
	return slices.ContainsFunc(words, lex.Offensive)
}

// mistake words a parser's error for the player, unless that would repeat an
// offensive word. The piece at fault may be a row of spaced letters.
func mistake(lex *lexicon.Lexicon, command string, err error) error {
	e, ok := errors.AsType[*lexicon.InputError](err)
	if !ok {
		return err
	}
	if say.NamesOffensive(lex, strings.Join([]string{e.Piece, strings.Join(strings.Fields(e.Piece), ""), e.Example}, " ")) {
		return say.Offensive()
	}
	return say.InputMistake(command, e)
}
