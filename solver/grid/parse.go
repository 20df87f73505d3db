package grid

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/boardtext"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const example = "ABCE/SFCS/ADEE find SEE"

// Parse reads the text of a /grid command, with a board of up to 40 by 40 tiles
// and up to 100 words. Its errors are of the type [*lexicon.InputError].
func Parse(lex *lexicon.Lexicon, text string) (Query, error) {
	if err := command.CheckLength(text); err != nil {
		return Query{}, command.WithExample(err, example)
	}
	p := parser{lex, commandLimits}
	return p.finish(p.reader().Read(text))
}

// ParseFile is [Parse] for a board in a file, which may hold up to 250,000 tiles
// and 5,000 words. The text gives more words and options, and may be empty.
func ParseFile(lex *lexicon.Lexicon, file, text string) (Query, error) {
	err := command.CheckLength(text)
	if len(file) > MaxFileBytes {
		err = fileTooLarge.Mistake("", command.Number("limit", MaxFileBytes))
	}
	if err != nil {
		return Query{}, command.WithExample(err, example)
	}
	p := parser{lex, fileLimits}
	return p.finish(p.reader().ReadFile(file, text))
}

// ParseWords reads words and phrases to trace as [Parse] does, but takes none of
// them for a row or an option.
func ParseWords(lex *lexicon.Lexicon, text string) ([]string, error) {
	return command.Words(lex, boardtext.Reader{Lexicon: lex}.Words(text))
}

// parser makes a query of what was read.
type parser struct {
	lex    *lexicon.Lexicon
	limits limits
}

func (p parser) reader() boardtext.Reader {
	return boardtext.Reader{Lexicon: p.lex, MaxSide: p.limits.side, CountOn: p.countOn}
}

func (p parser) finish(r boardtext.Result, err error) (Query, error) {
	var q Query
	if err == nil {
		q, err = p.query(r.Reading, r.Filters)
	}
	if err != nil {
		return Query{}, command.WithExample(err, example)
	}
	q.HasTitle = r.HasTitle
	if r.Other != nil {
		if other, err := p.query(*r.Other, r.Filters); err == nil && !other.asksTheSame(q) {
			q.Doubt = r.Doubt(other.String())
		}
	}
	return q, nil
}

func (p parser) query(r boardtext.Reading, f boardtext.Filters) (Query, error) {
	board, err := p.board(r.Rows, r.Option)
	if err != nil {
		return Query{}, err
	}
	if err := command.CheckCount(r.Words, p.limits.words, tooManyToTrace); err != nil {
		return Query{}, err
	}
	words, err := command.Words(p.lex, r.Words)
	if err != nil {
		return Query{}, err
	}
	return Query{Board: board, Moves: movesOf(r.Option), Words: words, MinLetters: f.MinLetters, Everyday: f.Everyday, Count: f.Count}, nil
}

func (p parser) board(rows [][]string, o boardtext.Option) (Board, error) {
	board, err := newBoard(rows, p.limits)
	board.keepsAccents = !(*dictionary.Dictionary)(p.lex).Alphabet().HasPlainTiles()
	for i, tile := range board.tiles {
		if tile == "q" && o == boardtext.Boggle {
			board.tiles[i] = "qu"
		}
	}
	return board, err
}

// countOn gives each word so little work that no search needs stopping.
func (p parser) countOn(rows [][]string, typed []string, o boardtext.Option) (count int) {
	const workPerWord = 2000
	var f *finder
	for _, piece := range typed {
		word, err := p.lex.Word(piece)
		if err != nil || !mayHold(rows, word) {
			continue
		}
		if f == nil {
			board, err := p.board(rows, o)
			if err != nil {
				return 0
			}
			f = newFinder(board, movesOf(o), board.alphabet())
		}
		if result, _ := f.find(context.Background(), word, workPerWord+4*len(f.board.tiles)); result.Found {
			count++
		}
	}
	return count
}

// mayHold is false if rows of the letters a to z lack one of a word's. That
// spares most boards a search for the name of their option.
func mayHold(rows [][]string, word string) bool {
	var letters uint32
	for _, row := range rows {
		for _, tile := range row {
			if len(tile) != 1 || tile[0] < 'a' {
				return true
			}
			letters |= 1 << (tile[0] - 'a')
		}
	}
	// A Q tile may stand for QU.
	return !strings.ContainsFunc(word, func(r rune) bool { return r != 'u' && letters>>uint(r-'a')&1 == 0 })
}
