package boardtext

import (
	"slices"
)

// readRows reads a board that is not an array, and the words after it. With
// onlyBoard, a last line of another length is a mistake and not the words.
func (rr *reader) readRows(tokens []token, onlyBoard bool) (reading, error) {
	if len(tokens) == 0 {
		return reading{}, boardMissing.Mistake("")
	}
	separator := rowSeparator(tokens)
	segments := splitAt(tokens, separator)
	if separator == 0 || len(segments) == 1 && styleOf(tokens) == inChunks && tokens[0].isRun() {
		return rr.readSpaced(tokens)
	}
	r, err := rr.readSeparated(segments, onlyBoard)
	if onlyBoard {
		return r, err
	}
	if spaced, ok := rr.readSpacedAboveWords(segments, r); ok {
		return spaced, nil
	}
	if err != nil {
		if spaced, ok := rr.readSpacedThenWords(tokens, segments); ok {
			return spaced, nil
		}
	}
	return r, err
}

// rowSeparator returns the gaps that end a row, or 0 if only spaces can.
func rowSeparator(tokens []token) gap {
	var gaps gap
	for _, t := range tokens[1:] {
		gaps |= t.before
	}
	gaps |= tokens[len(tokens)-1].after & bar
	firstLine := tokens
	if end := slices.IndexFunc(tokens[1:], func(t token) bool { return t.before&lineEnd != 0 }); end >= 0 {
		firstLine = tokens[:end+1]
	}
	switch {
	case gaps&lineEnd != 0 && len(firstLine) > 1 && len(firstLine) == len(splitAt(firstLine, bar)) &&
		!slices.ContainsFunc(firstLine, token.isRun) && isSecondLineLike(tokens[len(firstLine):]):
		return lineEnd // a table, with bars between its cells
	case gaps&(bar|lineEnd) != 0:
		return bar | lineEnd
	}
	return gaps & comma
}

func isSecondLineLike(rest []token) bool { return len(rest) > 1 && rest[1].before&bar != 0 }

// withLastRowDoubt notes that the last row could be a word to find: if it stands
// apart from the others, if there is no other word, or if it is in the dictionary.
func (rr *reader) withLastRowDoubt(r reading, standsApart bool) reading {
	last := len(r.rows) - 1
	if last < 2 || len(r.rows[last]) == 1 || rr.inFile && !standsApart || slices.Contains(r.rows[last], Hole) {
		return r
	}
	word := rowsAsWords(r.rows[last:])
	if !standsApart && len(r.words) > 0 && !rr.Lexicon.Contains(word[0].text) {
		return r
	}
	other := reading{rows: r.rows[:last], words: word}.followedBy(reading{words: r.words})
	return r.or(other, &lastRowAsRow)
}
