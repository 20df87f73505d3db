package boardtext

import "strings"

// Text with a bank and no label may also read as a whole, with the board first
// and the bank's lines as rows. Lines that hold no known word are rows.

func (rr *reader) settleAbove(banked, whole reading, board, above section) reading {
	first := above[:1]
	if len(whole.rows) > 1 && first[0].kind != listedLine && !rr.hasMoreWords {
		isKnown := rr.hasKnownWord(banked.rows, first[0].tokens, banked.option)
		if !isKnown || board[0].blanks == 0 && rr.isMostlyKnown(board) && !rr.isMostlyKnown(first) {
			return whole
		}
	}
	if hasMoreRows(whole, banked) {
		return banked.or(whole, &linesAsBank)
	}
	return banked
}

func (rr *reader) settleBelow(banked, whole reading, below section) reading {
	isSetApart := below[0].blanks > 0
	switch {
	case below[0].kind == listedLine:
		return banked
	case !isSetApart && len(below) == 1 && !hasMoreRows(whole, banked):
		return whole
	case !hasMoreRows(whole, banked):
		return banked
	}
	extra := whole.rows[len(banked.rows):]
	isKnown := rr.hasKnownWord(banked.rows, rowsAsWords(extra), banked.option)
	switch {
	case len(banked.rows) == 1 && !isKnown, len(banked.rows[0]) == 1 && len(below[0].tokens) > 1:
		return whole
	case len(banked.rows) == 1, !isKnown && (len(extra) > 1 || !isSetApart):
		return whole.or(banked, &linesAsRows)
	}
	return banked.or(whole, &linesAsBank)
}

func hasMoreRows(a, b reading) bool {
	return len(a.rows) > len(b.rows) && len(a.rows[0]) == len(b.rows[0])
}

func rowsAsWords(rows [][]string) []token {
	tokens := make([]token, len(rows))
	for i, row := range rows {
		tokens[i] = token{text: strings.Join(row, ""), before: lineEnd | thenSpace}
	}
	return tokens
}
