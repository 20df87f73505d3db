package boardtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// maxStarts bounds the places at which a board is looked for, and maxInLine those of them that are inside the first line.
const maxStarts, maxInLine = 40, 5

// boards returns each board that a text may hold.
func (rr *reader) boards(text string, spelled cost) (boards []board) {
	for _, start := range starts(text) {
		above := text[:start]
		lineAbove := above[strings.LastIndexByte(above, '\n')+1:]
		if rr.work <= 0 || start > 0 && rr.size != (size{}) || isBankLabel(lineAbove) {
			continue
		}
		_, sameLine, _ := cutOption("", afterLabel(lineAbove))
		c := spelled + startsInLine.when(hasLetter(sameLine) && !strings.Contains(lineAbove, ":")) + startsInBank.when(isBankLabel(lastLine(above)))
		found := rr.placedBoards(text[start:], start == 0)
		for _, s := range styles(text[start:]) {
			if rr.work > 0 {
				found = append(found, rr.cutBoards(text[start:], s)...)
			}
		}
		for _, b := range found {
			b.above, b.cost = above, b.cost+c
			boards = append(boards, rr.shapes(b)...)
		}
	}
	return boards
}

// starts returns where a board may begin: at a line that is unlike the one above it and may
// have more rows in or under it, after a label, or after the first few words of all.
func starts(text string) []int {
	lines := strings.SplitAfter(text, "\n")
	look := func(i int) int {
		if i < 0 || i >= len(lines) {
			return 0
		}
		return utf8.RuneCountInString(strings.TrimSpace(lines[i]))
	}
	var found []int
	for i, at := 0, 0; i < len(lines) && len(found) < maxStarts; i, at = i+1, at+len(lines[i]) {
		isAlone := look(i+1) == 0 || max(look(i+1)-look(i), look(i)-look(i+1)) > 1
		isLoneWord := isAlone && alphabet.IsLetters(strings.TrimSpace(lines[i]))
		isNew := i < 2 || !hasLetter(lines[i-1]) || look(i-1) != look(i) || look(i-2) != look(i)
		isRuler := !hasLetter(lines[i]) && strings.ContainsAny(lines[i], "0123456789")
		if look(i) > 0 && !isRuler && (look(i-1) == 0 || isNew && !isLoneWord) {
			found = append(found, at)
			if name, _, isLabelled := strings.Cut(lines[i], ":"); isLabelled && hasLetter(name) && !rowLabel().MatchString(lines[i]) {
				found = append(found, at+len(name)+1)
			}
		}
	}
	isWord := func(piece string) bool {
		return alphabet.IsLetters(piece) || findFirst().MatchString(text) && alphabet.IsLetters(strings.TrimSuffix(piece, ","))
	}
	for i, inLine := 1, 0; i < len(lines[0]) && inLine < maxInLine; i++ {
		if text[i] == ' ' && text[i-1] != ' ' {
			if before := strings.Fields(text[:i]); len(before) == 0 || !isWord(before[len(before)-1]) || inLine == 0 && (isOneTile(before[0]) || rowLabel().MatchString(lines[0])) {
				break
			}
			found, inLine = append(found, i), inLine+1
		}
	}
	return found
}

// lastLine returns the last line that is not blank.
func lastLine(text string) string {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	return text[strings.LastIndexByte(text, '\n')+1:]
}
