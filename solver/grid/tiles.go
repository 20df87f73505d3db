package grid

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// tiles reads letters that run together. Those in brackets are one tile.
func (rr rowReader) tiles(text string) ([]string, error) {
	var tiles []string
	for rest := text; rest != ""; {
		loose, bracketed, opens := strings.Cut(rest, "[")
		tiles = append(tiles, rr.letters.Letters(loose)...)
		tile, after, closes := strings.Cut(bracketed, "]")
		if opens && !closes {
			return nil, &lexicon.InputError{Piece: text, Problem: "{} has a [ that is never closed.", Example: "[QU]I/TE"}
		}
		if opens {
			tiles = append(tiles, rr.letters.Fold(tile))
		}
		rest = after
	}
	for _, tile := range tiles {
		if !alphabet.IsLetters(tile) {
			return nil, &lexicon.InputError{Piece: text, Problem: "{} cannot be on a board: a row has only letters."}
		}
	}
	return tiles, nil
}

// row reads tokens that all belong to one row.
func (rr rowReader) row(tokens []token) ([]string, error) {
	var row []string
	for i := range tokens {
		tiles, err := rr.tilesAmong(tokens, i)
		if err != nil {
			return nil, err
		}
		row = append(row, tiles...)
	}
	return row, nil
}

func (rr rowReader) tilesAmong(tokens []token, i int) ([]string, error) {
	besideTile := i > 0 && !rr.isRun(tokens[i-1]) || i+1 < len(tokens) && !rr.isRun(tokens[i+1])
	if tile, ok := rr.spacedTile(tokens[i]); ok && besideTile {
		return []string{tile}, nil
	}
	return rr.tiles(tokens[i].text)
}

// spacedTile reads a token that is one tile among spaced letters, though several
// elsewhere: QU, or a letter with its marks.
func (rr rowReader) spacedTile(t token) (string, bool) {
	if t.keyword() == "qu" {
		return "qu", true
	}
	tile := rr.letters.Fold(t.text)
	letter, size := utf8.DecodeRuneInString(tile)
	return tile, unicode.IsLetter(letter) && size < len(tile) && strings.TrimFunc(tile[size:], unicode.IsMark) == ""
}

// isRun reports whether a token is anything but one tile.
func (rr rowReader) isRun(t token) bool {
	if rr.width(t) == 1 {
		return false
	}
	_, isTile := rr.spacedTile(t)
	return !isTile
}
