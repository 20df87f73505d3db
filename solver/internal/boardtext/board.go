package boardtext

import "strings"

// readText reads text whose marks have been settled.
func (rr *reader) readText(text string) (reading, error) {
	if r, rest, err := rr.cutArray(text); err != nil || r.rows != nil {
		return rr.withRest(r, rest, err)
	}
	if strings.ContainsAny(strings.TrimSpace(text), "\n:") {
		return rr.readSections(text)
	}
	return rr.readBoardFirst(text, false)
}

// readBoardFirst reads a board and any words after it. With onlyBoard, a last
// line of another length is a mistake and not the words.
func (rr *reader) readBoardFirst(text string, onlyBoard bool) (reading, error) {
	if r, rest, err := rr.cutArray(text); err != nil || r.rows != nil {
		return rr.withRest(r, rest, err)
	}
	tokens := rr.tokenize(text)
	if len(tokens) > 0 && isCell(tokens[0]) {
		if r, rest := rr.cutTable(text); r.rows != nil {
			return rr.withRest(r, rest, r.checkRows())
		}
		if r, rest := rr.cutSquare(text); r.rows != nil {
			return rr.withRest(r, rest, nil)
		}
	}
	tokens = withLineEnds(tokens)
	r, err := rr.readTokens(tokens, onlyBoard)
	if err != nil {
		return reading{}, err
	}
	return rr.withKeywordDoubt(r, tokens, onlyBoard), nil
}

// withRest adds the words and the option that follow a board whose end is known.
func (rr *reader) withRest(board reading, rest string, err error) (reading, error) {
	if err != nil {
		return reading{}, err
	}
	parts := splitCommand(rr.tokenize(withoutLabels(rest)), 0)
	if stray := words(parts.board, true); parts.hasFind && len(stray) > 0 {
		return reading{}, wordBeforeFind.Mistake(stray[0])
	}
	return board.followedBy(parts.afterBoard()), nil
}

// readAfterBoard reads words and an option that are given apart from a board.
func (rr *reader) readAfterBoard(text string) reading {
	tokens := rr.tokenize(withoutLabels(text))
	// Further on, find is one of the words.
	if parts := splitCommand(tokens, 0); !parts.hasFind || len(parts.board) == 0 {
		return parts.afterBoard()
	}
	tokens, option := cutOption(tokens, 0)
	return reading{words: tokens, option: option}
}

func (p commandParts) afterBoard() reading {
	if p.hasFind {
		return reading{words: p.words, option: p.option, hasFind: true}
	}
	return reading{words: p.board, option: p.option}
}

func (rr *reader) readTokens(tokens []token, onlyBoard bool) (reading, error) {
	parts := splitCommand(tokens, 1) // the first token is a row, whatever it spells
	r, err := rr.readRows(parts.board, onlyBoard || parts.hasFind)
	if err != nil {
		return reading{}, err
	}
	if parts.hasFind {
		if stray := words(r.words, true); len(stray) > 0 {
			return reading{}, wordBeforeFind.Mistake(stray[0])
		}
		r.words, r.other = nil, nil
	}
	return r.followedBy(reading{words: parts.words, option: parts.option, hasFind: parts.hasFind}), nil
}
