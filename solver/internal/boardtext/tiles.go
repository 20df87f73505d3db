package boardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
	"golang.org/x/text/unicode/norm"
)

const (
	holeMarks  = ".-#_■□▪█·–—⬛⬜◼◻"
	blankMarks = "?*？❓❔"
)

var (
	anyCaseQu = pattern(`(?i)qu`)
	// spentMarks are what Wordbot prints round a tile that is no longer needed.
	spentMarks = strings.NewReplacer("(", "", ")", "")
)

// isPlain reports whether each byte of text is a letter from A to Z. Most boards are, and need no folding.
func isPlain(text string) bool {
	for i := range len(text) {
		if lower := text[i] | ' '; lower < 'a' || lower > 'z' {
			return false
		}
	}
	return true
}

func (rr *reader) appendPlain(tiles []string, text string) []string {
	for i := range len(text) {
		tiles = append(tiles, rr.letters.FoldASCII(text[i]))
	}
	return tiles
}

// tiles reads characters that run together. Letters in brackets are one tile, and an empty cell is a hole.
// Any other mark is a tile for now, since it may turn out to be a frame.
func (rr *reader) tiles(text string) []string {
	if text == "" {
		return []string{Hole}
	}
	tiles := make([]string, 0, len(text))
	if !rr.joinsQu && isPlain(text) {
		return rr.appendPlain(tiles, text)
	}
	if rr.joinsQu && !strings.Contains(text, "[") {
		text = anyCaseQu().ReplaceAllString(text, "[qu]")
	}
	for text != "" {
		loose, bracketed, opens := strings.Cut(text, "[")
		tiles = append(tiles, rr.letters.Letters(spentMarks.Replace(loose))...)
		tile, after, closes := strings.Cut(bracketed, "]")
		if opens && (!closes || tile == "") {
			return append(tiles, "["+tile)
		} else if opens {
			tiles = append(tiles, rr.letters.Fold(tile))
		}
		text = after
	}
	return tiles
}

// withMarksRead turns marks into holes and blanks. Any other is a mistake.
func withMarksRead(rows [][]string) ([][]string, error) {
	read := slices.Clone(rows)
	for y, row := range rows {
		if all(row, alphabet.IsLetters) {
			continue
		}
		read[y] = slices.Clone(row)
		for x, tile := range row {
			switch isOne := utf8.RuneCountInString(tile) <= 1; {
			case alphabet.IsLetters(tile):
			case isOne && strings.Contains(holeMarks, tile):
				read[y][x] = Hole
			case isOne && strings.Contains(blankMarks, tile):
				read[y][x] = Blank
			case tile[0] == '[':
				return rows, command.WithExample(tileUnclosed.Mistake(strings.Join(row, "")), "[QU]I/TE")
			default:
				return rows, rowNotLetters.Mistake(strings.Join(row, ""))
			}
		}
	}
	return read, nil
}

// characters counts a letter with its marks as one.
func characters(text string) int {
	if len(text) > 2 && text[0] == '[' && strings.IndexByte(text, ']') == len(text)-1 {
		return 1
	}
	return count([]rune(norm.NFC.String(text)), func(r rune) bool { return !unicode.IsMark(r) })
}

func isOneTile(text string) bool { return len(text) == 1 || characters(text) == 1 }

// isShort reports whether text may be one tile among spaced letters.
func isShort(text string) bool {
	return isOneTile(text) || characters(text) == 2 && alphabet.IsLetters(text)
}

// letterCase says which cases some text has.
type letterCase struct{ upper, lower bool }

func caseOf(text string) letterCase {
	return letterCase{strings.ContainsFunc(text, unicode.IsUpper), strings.ContainsFunc(text, unicode.IsLower)}
}

// isCapitalised reports whether text is written as Th is.
func isCapitalised(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first) && caseOf(text[size:]) == letterCase{lower: true}
}
