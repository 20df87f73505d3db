package boardtext

import (
	"cmp"
	"slices"
)

// FindKeyword stands between a board and the words to find on it.
const FindKeyword = "find"

// Option is the word that may close a command, or else empty.
type Option string

// The options.
const (
	Diagonal Option = "diagonal"
	Boggle   Option = "boggle"
	Lines    Option = "lines"
)

// IsKnown reports whether o is one of the options.
func (o Option) IsKnown() bool { return o == Diagonal || o == Boggle || o == Lines }

func (t token) option() Option {
	for _, o := range [...]Option{Diagonal, Boggle, Lines} {
		if t.is(string(o)) {
			return o
		}
	}
	return ""
}

// commandParts is a command cut at its keywords.
type commandParts struct {
	board   []token // without find, these end with the words
	words   []token
	hasFind bool
	option  Option
}

// splitCommand looks for keywords from the token at first. One that is joined to
// the board like a row is a row.
func splitCommand(tokens []token, first int) commandParts {
	parts := commandParts{board: tokens}
	for i := first; i < len(tokens)-1 && !parts.hasFind; i++ {
		if t := tokens[i]; t.is(FindKeyword) && !t.before.isTight() && t.after&bar == 0 {
			parts = commandParts{board: tokens[:i], words: tokens[i+1:], hasFind: true}
		}
	}
	if parts.words, parts.option = cutOption(parts.words, 1); parts.option == "" {
		parts.board, parts.option = cutOption(parts.board, first)
	}
	return parts
}

// cutOption removes a closing option, if at least keep tokens come before it.
func cutOption(tokens []token, keep int) ([]token, Option) {
	if len(tokens) <= keep {
		return tokens, ""
	}
	rest, last := tokens[:len(tokens)-1], tokens[len(tokens)-1]
	if o := last.option(); o != "" && !endsInQuotes(tokens) && !last.before.isTight() {
		return rest, o
	}
	return tokens, ""
}

// endsInQuotes reports whether the last token is a quoted word, or ends a quoted phrase.
func endsInQuotes(tokens []token) bool {
	for i, t := range slices.Backward(tokens) {
		switch isLast := i == len(tokens)-1; {
		case t.closesQuote != isLast:
			return false
		case t.opensQuote:
			return isLast || t.lead != "" // one that opens the text is round all of it
		case !t.followsOneSpace():
			return false
		}
	}
	return false
}

// withKeywordDoubt notes a keyword that is as long as a row and stands where the
// next row would.
func (rr *reader) withKeywordDoubt(r reading, tokens []token, onlyBoard bool) reading {
	parts := splitCommand(tokens, 1)
	at := len(parts.board)
	if at == len(tokens) || len(r.rows) == 0 || tokens[at].width != len(r.rows[0]) {
		return r
	}
	keyword := tokens[at]
	opensLikeARow := len(r.rows) == 1 || slices.ContainsFunc(parts.board, func(t token) bool { return t.before == keyword.before })
	// Between spaces, find is how a doubt is settled.
	if !opensLikeARow || keyword.before&separators == 0 && (keyword.is(FindKeyword) || len(r.rows) == 1) {
		return r
	}
	tokens = slices.Clone(tokens)
	tokens[at].isRow = true
	other, err := rr.readTokens(tokens, onlyBoard)
	if err != nil || len(other.rows) <= len(r.rows) {
		return r
	}
	r = r.or(other, &rowAsKeyword)
	r.doubt.keyword = cmp.Or(string(keyword.option()), FindKeyword)
	return r
}

// withOptionDoubt notes a word that may have been meant as the option, or an
// option that may have been meant as a word.
func (rr *reader) withOptionDoubt(r reading) reading {
	if r.option != "" {
		if rr.CountOn(r.rows, []string{string(r.option)}, "") == 0 {
			return r
		}
		other := reading{rows: r.rows, words: r.words, splitsPhrases: r.splitsPhrases}
		return r.or(other.followedBy(reading{words: []token{{text: string(r.option)}}}), &wordAsOption)
	}
	for i, word := range r.words {
		if o := word.option(); o != "" {
			other := reading{rows: r.rows, words: slices.Delete(slices.Clone(r.words), i, i+1), option: o, splitsPhrases: r.splitsPhrases}
			return r.or(other, &optionAsWord)
		}
	}
	return r
}
