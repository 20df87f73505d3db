package grid

import (
	"context"
	"fmt"
	"slices"

	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const example = "ABCE/SFCS/ADEE find SEE"

// Parse reads the text of a /grid command. Its errors are of the type
// [*lexicon.InputError].
func Parse(lex *lexicon.Lexicon, text string) (Query, error) {
	q, err := parse(lex, text)
	return q, command.WithExample(err, example)
}

// reading is one way to take the text of a command.
type reading struct {
	rows   [][]string
	words  []string // as typed
	option option
	// other is another reading, if there is one. The two are described as in a
	// [lexicon.Doubt].
	other           *reading
	taken, otherWay string
}

func (r reading) or(other reading, taken, otherWay string) reading {
	r.other, r.taken, r.otherWay = &other, taken, otherWay
	return r
}

func parse(lex *lexicon.Lexicon, text string) (Query, error) {
	if err := command.CheckLength(text); err != nil {
		return Query{}, err
	}
	reader := rowReader{lex: lex, letters: (*dictionary.Dictionary)(lex).Alphabet()}
	r, err := reader.readCommand(unwrap(text))
	if err != nil {
		return Query{}, err
	}
	q, err := r.query(lex)
	if err == nil && r.other != nil {
		if other, err := r.other.query(lex); err == nil {
			q.Doubt = &lexicon.Doubt{Taken: r.taken, Other: r.otherWay, Text: other.String()}
		}
	}
	return q, err
}

func (r reading) query(lex *lexicon.Lexicon) (Query, error) {
	board, err := NewBoard(r.rows)
	if err != nil {
		return Query{}, err
	}
	for i, tile := range board.tiles {
		if tile == "q" && r.option == boggleOption {
			board.tiles[i] = "qu"
		}
	}
	words, err := command.Words(lex, r.words)
	if err == nil {
		err = command.CheckCount(words, command.MaxWords, tooManyToTrace)
	}
	if err != nil {
		return Query{}, err
	}
	return Query{Board: board, Moves: r.option.moves(), Words: words}, nil
}

func (rr rowReader) readCommand(text string) (reading, error) {
	rows, rest, err := rr.cutArray(text)
	if err != nil {
		return reading{}, err
	}
	tokens := tokenize(rest)
	if rows != nil {
		return rr.readTokens(rows, tokens)
	}
	tokens = rr.withLineEnds(tokens)
	r, err := rr.readTokens(nil, tokens)
	if err != nil {
		return reading{}, err
	}
	return rr.withKeywordDoubt(r, tokens), nil
}

// readTokens reads a command, or what follows its rows if they were an array.
func (rr rowReader) readTokens(rows [][]string, tokens []token) (reading, error) {
	// Unless the board was an array, its first token is no keyword.
	first := 1
	if rows != nil {
		first = 0
	}
	parts := splitCommand(tokens, first)

	r := reading{rows: rows, words: texts(parts.board)}
	if rows == nil {
		var err error
		if r, err = rr.readRows(parts.board, parts.hasFind); err != nil {
			return reading{}, err
		}
	}
	if parts.hasFind {
		if len(r.words) > 0 {
			return reading{}, &lexicon.InputError{Piece: r.words[0], Problem: "{} is not a row of the board, and the words come after find."}
		}
		r.words, r.other = texts(parts.words), nil
	}
	r.option = parts.option
	if r.other != nil {
		r.other.option = parts.option
	} else if !parts.hasFind {
		r = withOptionDoubt(r)
	}
	return r, nil
}

// commandParts is a command cut at its keywords.
type commandParts struct {
	board   []token // without find, these end with the words
	words   []token
	hasFind bool
	option  option
}

// splitCommand looks for keywords from the token at first. One that is joined to
// the board like a row is a row.
func splitCommand(tokens []token, first int) commandParts {
	parts := commandParts{board: tokens}
	for i := first; i < len(tokens)-1 && !parts.hasFind; i++ {
		if t := tokens[i]; t.keyword() == findKeyword && !t.before.isTight() && t.after&bar == 0 {
			parts = commandParts{board: tokens[:i], words: tokens[i+1:], hasFind: true}
		}
	}
	if parts.words, parts.option = cutOption(parts.words, 1); parts.option == noOption {
		parts.board, parts.option = cutOption(parts.board, first)
	}
	return parts
}

// cutOption removes a closing option, if at least keep tokens come before it.
func cutOption(tokens []token, keep int) ([]token, option) {
	if len(tokens) <= keep {
		return tokens, noOption
	}
	last := tokens[len(tokens)-1]
	if o := option(last.keyword()); o.isKnown() && !last.inQuotes && !last.before.isTight() {
		return tokens[:len(tokens)-1], o
	}
	return tokens, noOption
}

// withKeywordDoubt notes a keyword that is as long as a row and stands where the
// next row would.
func (rr rowReader) withKeywordDoubt(r reading, tokens []token) reading {
	parts := splitCommand(tokens, 1)
	at := len(parts.board)
	if at == len(tokens) || len(r.rows) == 0 || rr.width(tokens[at]) != len(r.rows[0]) {
		return r
	}
	keyword := tokens[at]
	opensLikeARow := len(r.rows) == 1 || slices.ContainsFunc(parts.board, func(t token) bool { return t.before == keyword.before })
	// Between spaces, find is how a doubt is settled.
	if !opensLikeARow || keyword.before&separators == 0 && (keyword.keyword() == findKeyword || len(r.rows) == 1) {
		return r
	}
	tokens = slices.Clone(tokens)
	tokens[at].isRow = true
	other, err := rr.readTokens(nil, tokens)
	if err != nil || len(other.rows) <= len(r.rows) {
		return r
	}
	return r.or(other, fmt.Sprintf("%q was read as a keyword, though it could be a row.", keyword.keyword()), "read it as a row")
}

// withOptionDoubt notes a word that may have been meant as the option, or an
// option that may have been meant as a word.
func withOptionDoubt(r reading) reading {
	if r.option != noOption {
		if !canSpell(r.rows, r.option) {
			return r
		}
		other := reading{rows: r.rows, words: append(slices.Clip(r.words), string(r.option))}
		return r.or(other, "The last word was read as the option.", "look for it as a word")
	}
	for i, word := range r.words {
		if o := option(command.Keyword(word)); o.isKnown() {
			other := reading{rows: r.rows, words: slices.Delete(slices.Clone(r.words), i, i+1), option: o}
			return r.or(other, "The name of an option was read as a word to find.", "use it as the option")
		}
	}
	return r
}

func canSpell(rows [][]string, o option) bool {
	board, err := NewBoard(rows)
	if err != nil {
		return false
	}
	// The word is too short for its search to need stopping.
	trace, err := Find(context.Background(), board, Sides, string(o))
	return err == nil && trace.Found
}
