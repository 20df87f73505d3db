package textform

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// withClaims returns a board whose words share no tile, and its key. A word's tiles have
// its number, and are in lower case if the player found it. Hinted tiles are in brackets.
//
//	 c1 a1 t1
//	[G][O] E
//	[D] H  N
//
//	1 CAT
//	[ ] Hint
func withClaims(l *text.Printer, tiles [][]string, claims chat.Claims) []string {
	if len(claims.Words) == 0 && len(claims.Hinted) == 0 {
		return tileLines(tiles)
	}
	marks := map[chat.Cell]string{}
	hint := chat.Trace{Path: claims.Hinted}
	if !isOnBoard(hint, tiles) {
		hint.Path = nil
	}
	for _, cell := range hint.Path {
		marks[cell] = "[" + tiles[cell.Row][cell.Col] + "]"
	}
	var found, revealed []string
	for i, word := range claims.Words {
		if !isOnBoard(word, tiles) {
			continue
		}
		number, isFound := strconv.Itoa(i+1), i < len(claims.Words)-claims.Revealed
		for _, cell := range word.Path {
			tile := tiles[cell.Row][cell.Col]
			if isFound && hasLowerCase(tile) {
				tile = strings.ToLower(tile)
			}
			marks[cell] = " " + tile + number
		}
		if isFound {
			found = append(found, number+" "+word.Word)
		} else {
			revealed = append(revealed, number+" "+word.Word)
		}
	}
	lines := slices.Concat(markedLines(tiles, marks), []string{""}, wrap(found, "  "))
	if len(revealed) > 0 {
		lines = slices.Concat(lines, []string{l.String("text_claims.revealed")}, wrap(revealed, "  "))
	}
	return append(lines, hintLines(l, tiles, hint, claims.InOrder)...)
}

// markedLines puts marks in place of some tiles, and keeps all the letters in even columns.
func markedLines(tiles [][]string, marks map[chat.Cell]string) []string {
	cells, width := make([][]string, len(tiles)), 0
	for r, row := range tiles {
		for c, tile := range row {
			cell := cmp.Or(marks[chat.Cell{Row: r, Col: c}], " "+tile+" ")
			cells[r], width = append(cells[r], cell), max(width, Width(cell))
		}
	}
	lines := make([]string, len(cells))
	for r, row := range cells {
		for _, cell := range row {
			lines[r] += padRight(cell, width)
		}
	}
	return lines
}

// hintLines explains the brackets. An order is given by arrows, since digits stand for words.
func hintLines(l *text.Printer, tiles [][]string, hint chat.Trace, inOrder bool) []string {
	if len(hint.Path) == 0 {
		return nil
	}
	lines := []string{"[ ] " + l.String("text_claims.hinted")}
	if !inOrder {
		return lines
	}
	steps := append(moves(hint), "")
	for i, cell := range hint.Path {
		steps[i] = tiles[cell.Row][cell.Col] + steps[i]
	}
	return slices.Concat(lines, []string{pathStart(l, hint)}, wrap(steps, ""))
}

// wrap joins items into lines that fit a form.
func wrap(items []string, gap string) []string {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && Width(lines[last]+gap+item) <= maxHuntWidth {
			lines[last] += gap + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
