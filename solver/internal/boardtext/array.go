package boardtext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
)

var emptyElement = pattern(`([\[,]\s*)(?:" ?"|' ?'|null|None)`)

// cutArray reads a board that is written as an array at the start of text. If
// there is none, it has no rows and rest is all of text.
func (rr *reader) cutArray(text string) (_ reading, rest string, err error) {
	rows, rest, err := rr.cutArrayRows(text)
	if squareSide(len(rows)) > 1 && !strings.Contains(text[strings.IndexByte(text, '[')+1:len(text)-len(rest)], "[") {
		if tiles := slices.Concat(rows...); len(tiles) == len(rows) {
			return squareOrColumn(tiles), rest, err
		}
	}
	return reading{rows: rows}, rest, err
}

func (rr *reader) cutArrayRows(text string) (rows [][]string, rest string, err error) {
	start := strings.IndexByte(text, '[')
	if start < 0 || strings.TrimFunc(text[:start], func(r rune) bool { return unicode.IsSpace(r) || isWrapping(r) }) != "" {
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
		rows, err = rr.nestedRows(emptyElement().ReplaceAllString(inside, "$1"+holeMark))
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
func (rr *reader) cutLooseRows(text string) (rows [][]string, rest string) {
	end := strings.LastIndexByte(text, ']') + 1
	rows, _ = rr.nestedRows(text[:end])
	return rows, text[end:]
}

func isArrayPunctuation(r rune) bool {
	return r == '[' || alphabet.IsQuote(r) || alphabet.IsComma(r) || unicode.IsSpace(r)
}

func unclosedArrayError() error {
	return command.WithExample(arrayUnclosed.Mistake(""), `["AB","CD"] find ABD`)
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
func (rr *reader) quotedRows(inside string) ([][]string, error) {
	tokens := rr.tokenize(inside)
	segments := splitAt(tokens, comma|bar|lineEnd)
	if len(segments) == 1 && tokens[0].inQuotes() {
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
func (rr *reader) nestedRows(inside string) ([][]string, error) {
	var rows [][]string
	for {
		between, _, found := strings.Cut(inside, "[")
		if stray := rr.tokenize(between); len(stray) > 0 {
			return nil, textBetweenRows.Mistake(stray[0].text)
		}
		if !found {
			return rows, nil
		}
		end := closingBracket(inside, len(between))
		if end < 0 {
			return nil, unclosedArrayError()
		}
		row, err := rr.elements(rr.tokenize(inside[len(between)+1 : end]))
		if err != nil {
			return nil, err
		}
		rows, inside = append(rows, row), inside[end+1:]
	}
}

func (rr *reader) elements(tokens []token) ([]string, error) {
	var row []string
	for _, t := range tokens {
		tiles, err := rr.tiles(t.text)
		if err != nil || len(tokens) == 1 && t.isRun() {
			return tiles, err
		}
		row = append(row, rr.letters.Fold(strings.Join(tiles, "")))
	}
	return row, nil
}
