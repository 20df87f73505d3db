package grid

import (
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
	return boardtext.Reader{Lexicon: p.lex, MaxSide: p.limits.side, Finder: p.finderOn}
}

func (p parser) finish(r boardtext.Result, err error) (Query, error) {
	var q Query
	if err == nil {
		q, err = p.query(r.Reading, r.Filters)
	}
	if err != nil {
		return Query{}, command.WithExample(err, example)
	}
	q.PassedOver = r.PassedOver
	return p.withDoubt(q, r)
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
	board.pairs = p.lex.HasPairs()
	for i, tile := range board.tiles {
		if tile == "q" && o == boardtext.Boggle {
			board.tiles[i] = "qu"
		}
	}
	return board, err
}
