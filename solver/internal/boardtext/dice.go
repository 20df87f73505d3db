package boardtext

import (
	"slices"
	"strings"
)

// readDice reads rows of equally many cells, some with two letters. Rows that are
// all cut alike, as in "ab c/de f", are only letters in groups.
func (rr *reader) readDice(t table) reading {
	if !slices.ContainsFunc(t.rows, func(cells []cell) bool { return slices.ContainsFunc(cells, cell.isDie) }) {
		return reading{}
	}
	var r, apart reading
	var dice, capitals, total int
	isAlike := true
	for _, cells := range t.rows {
		cells = slices.DeleteFunc(slices.Clone(cells), cell.isEmpty)
		if len(cells) == 0 {
			continue
		}
		dice, total = dice+count(cells, cell.isDie), total+len(cells)
		capitals += count(cells, cell.isCapitalDie)
		isAlike = isAlike && slices.EqualFunc(cells, t.rows[0], func(a, b cell) bool { return a.width == b.width })
		var letters []string
		for _, c := range cells {
			tiles, _ := rr.tiles(c.text)
			letters = append(letters, tiles...)
		}
		r.rows, apart.rows = append(r.rows, rr.tilesOf(cells)), append(apart.rows, letters)
	}
	switch {
	case dice == total || len(r.rows) < 2 || len(r.rows[0]) < 2 || r.checkRows() != nil:
		return reading{}
	case capitals == dice:
		return r
	case capitals == 0 && len(r.rows) > 2 && t.endsInShortWords(dice):
		last := len(r.rows) - 1
		return reading{rows: r.rows[:last], words: rr.tokenize(strings.Join(r.rows[last], " "))}.or(r, &lastLineNotRow)
	case 2*dice > total || isAlike && t.delimiter == noDelimiter && 2*dice == total:
		return reading{}
	case apart.checkRows() == nil:
		return r.or(apart, &pairsAsTiles)
	}
	return r
}

// endsInShortWords reports whether the last row has all the dice and is mostly
// dice, as "A BE HI" is under single letters.
func (t table) endsInShortWords(dice int) bool {
	last := t.rows[len(t.rows)-1]
	return count(last, cell.isDie) == dice && 2*dice > len(last)
}
