package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// cutArray reads a board that is written as an array at the start of text. If
// there is none, rows is nil and rest is all of text.
func (rr rowReader) cutArray(text string) (rows [][]string, rest string, err error) {
	start := strings.IndexByte(text, '[')
	if start < 0 || alphabet.Bare(text[:start]) != "" {
		return nil, text, nil
	}
	if inside, _, _ := strings.Cut(text[start+1:], "]"); !strings.ContainsFunc(inside, isArrayPunctuation) {
		return nil, text, nil // a tile, as in [qu]
	}
	end := closingBracket(text, start)
	if end < 0 {
		return nil, "", unclosedArrayError()
	}
	if inside := text[start+1 : end]; strings.HasPrefix(strings.TrimSpace(inside), "[") {
		rows, err = rr.nestedRows(inside)
	} else {
		rows, err = rr.quotedRows(inside)
		if len(rows) > 1 && len(rows[0]) == 1 {
			if whole, rest := rr.cutLooseRows(text[start:]); len(whole) > 1 {
				return whole, rest, nil
			}
		}
	}
	if err == nil && rows == nil {
		rows = [][]string{}
	}
	return rows, text[end+1:], err
}

// cutLooseRows reads [a,b],[c,d], an array without its outer brackets.
func (rr rowReader) cutLooseRows(text string) (rows [][]string, rest string) {
	end := strings.LastIndexByte(text, ']') + 1
	rows, _ = rr.nestedRows(text[:end])
	return rows, text[end:]
}

func isArrayPunctuation(r rune) bool {
	return r == '[' || alphabet.IsQuote(r) || alphabet.IsComma(r) || unicode.IsSpace(r)
}

func unclosedArrayError() error {
	return &lexicon.InputError{Problem: "The board's array has a [ that is never closed.", Example: `["AB","CD"] find ABD`}
}

func closingBracket(text string, open int) int {
	depth := 0
	for at := open; at < len(text); at++ {
		switch text[at] {
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return at
			}
		}
	}
	return -1
}

// quotedRows reads the inside of ["AB","CD"].
func (rr rowReader) quotedRows(inside string) ([][]string, error) {
	tokens := tokenize(inside)
	segments := splitAt(tokens, comma|bar|lineEnd)
	if len(segments) == 1 && tokens[0].inQuotes {
		segments = slices.Collect(slices.Chunk(tokens, 1))
	}
	var rows [][]string
	for _, segment := range segments {
		row, err := rr.row(segment)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// nestedRows reads the inside of [['A','B'],['C','D']]. Each element is a tile,
// unless it is a whole row.
func (rr rowReader) nestedRows(inside string) ([][]string, error) {
	var rows [][]string
	for {
		between, _, found := strings.Cut(inside, "[")
		if stray := tokenize(between); len(stray) > 0 {
			return nil, &lexicon.InputError{Piece: stray[0].text, Problem: "{} stands between the rows of the board."}
		}
		if !found {
			return rows, nil
		}
		end := closingBracket(inside, len(between))
		if end < 0 {
			return nil, unclosedArrayError()
		}
		row, err := rr.elements(tokenize(inside[len(between)+1 : end]))
		if err != nil {
			return nil, err
		}
		rows, inside = append(rows, row), inside[end+1:]
	}
}

func (rr rowReader) elements(tokens []token) ([]string, error) {
	var row []string
	for _, t := range tokens {
		tiles, err := rr.tiles(t.text)
		if err != nil || len(tokens) == 1 && rr.isRun(t) {
			return tiles, err
		}
		row = append(row, rr.letters.Fold(strings.Join(tiles, "")))
	}
	return row, nil
}
