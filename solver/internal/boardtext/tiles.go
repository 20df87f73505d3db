package boardtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
)

const (
	holeMarks  = ".-#_■□▪█·–—⬛⬜◼◻"
	blankMarks = "?*？❓❔"
)

var anyCaseQu = pattern(`(?i)qu`)

// isPlain reports whether each byte of text is a letter that is a tile. Most
// boards are plain, and are read without any folding.
func (rr *reader) isPlain(text string) bool {
	for i := range len(text) {
		if lower := text[i] | ' '; lower < 'a' || lower > 'z' {
			return false
		}
	}
	return rr.quTiles == quApart
}

// width counts the tiles of some text, which has none if it cannot be on a board.
func (rr *reader) width(text string) int {
	if rr.isPlain(text) {
		return len(text)
	}
	tiles, _ := rr.tiles(text)
	return len(tiles)
}

// tiles reads letters that run together. Those in brackets are one tile.
func (rr *reader) tiles(text string) ([]string, error) {
	tiles := make([]string, 0, len(text))
	if rr.isPlain(text) {
		return rr.appendPlain(tiles, text), nil
	}
	for rest := text; rest != ""; {
		loose, bracketed, opens := strings.Cut(rest, "[")
		tiles = rr.appendLoose(tiles, loose)
		tile, after, closes := strings.Cut(bracketed, "]")
		if opens && !closes {
			return nil, command.WithExample(tileUnclosed.Mistake(text), "[QU]I/TE")
		}
		if opens {
			tiles = append(tiles, rr.letters.Fold(tile))
		}
		rest = after
	}
	for i, tile := range tiles {
		switch isOne := utf8.RuneCountInString(tile) == 1; {
		case alphabet.IsLetters(tile):
		case isOne && strings.Contains(holeMarks, tile):
			tiles[i] = Hole
		case isOne && strings.Contains(blankMarks, tile):
			tiles[i] = Blank
		default:
			return nil, rowNotLetters.Mistake(text)
		}
	}
	return tiles, nil
}

func (rr *reader) appendLoose(tiles []string, text string) []string {
	// A phone turns three dots into one character.
	parts := []string{strings.ReplaceAll(text, "…", "...")}
	switch rr.quTiles {
	case quCapital:
		parts = strings.Split(parts[0], "Qu")
	case quInAnyCase:
		parts = anyCaseQu().Split(parts[0], -1)
	}
	for i, part := range parts {
		if i > 0 {
			tiles = append(tiles, rr.letters.Fold("qu"))
		}
		tiles = append(tiles, rr.letters.Letters(part)...)
	}
	return tiles
}

// row reads tokens that all belong to one row.
func (rr *reader) row(tokens []token) ([]string, error) {
	if len(tokens) == 1 {
		return rr.tiles(tokens[0].text)
	}
	row := make([]string, 0, len(tokens))
	for i := range tokens {
		tiles, err := rr.tilesAmong(tokens, i)
		if err != nil {
			return nil, err
		}
		row = append(row, tiles...)
	}
	return row, nil
}

func (rr *reader) tilesAmong(tokens []token, i int) ([]string, error) {
	besideTile := i > 0 && tokens[i-1].isTile || i+1 < len(tokens) && tokens[i+1].isTile
	if tile, ok := rr.spacedTile(tokens[i]); ok && besideTile {
		return []string{tile}, nil
	}
	return rr.tiles(tokens[i].text)
}

// spacedTile reads a token that is one tile among spaced letters, though several
// elsewhere: QU, or a letter with its marks.
func (rr *reader) spacedTile(t token) (string, bool) {
	if strings.EqualFold(t.text, "qu") {
		return "qu", true
	}
	if utf8.RuneCountInString(t.text) == len(t.text) {
		return "", false
	}
	tile := rr.letters.Fold(t.text)
	letter, size := utf8.DecodeRuneInString(tile)
	return tile, unicode.IsLetter(letter) && size < len(tile) && strings.TrimFunc(tile[size:], unicode.IsMark) == ""
}
