package boardtext

import (
	"slices"
	"strings"
)

// rowStyle is how the tiles of a row are written.
type rowStyle int

const (
	runTogether rowStyle = iota // abcd
	spacedOut                   // a b c d
	inChunks                    // ab cd
)

func styleOf(tokens []token) rowStyle {
	switch {
	case len(tokens) == 1:
		return runTogether
	case slices.ContainsFunc(tokens, token.isRun):
		return inChunks
	}
	return spacedOut
}

// readSeparated reads a row from each segment, up to where the words begin.
func (rr *reader) readSeparated(segments [][]token, onlyBoard bool) (reading, error) {
	first, err := rr.row(segments[0])
	if err != nil {
		return reading{}, err
	}
	r, width, style := reading{rows: append(make([][]string, 0, len(segments)), first)}, len(first), styleOf(segments[0])
	for i := 1; i < len(segments); i++ {
		segment, isLast := segments[i], i == len(segments)-1
		opening := segment[0].before
		mayBeWords := isLast && i >= 2 && !onlyBoard && opening&thenSpace != 0
		row, rest := rr.cutRow(segment, width, style)
		// "see a" is not a row of four unless the first row is in chunks too.
		if mayBeWords && style != inChunks && row != nil && styleOf(segment[:len(segment)-len(rest)]) == inChunks {
			row = nil
		}
		switch {
		case row != nil && len(rest) == 0 && !isLast:
			r.rows = append(r.rows, row)
		case row != nil && (isLast || beginsWords(rest, opening, segments[i+1:])):
			r.rows, r.words = append(r.rows, row), slices.Concat(rest, slices.Concat(segments[i+1:]...))
			if mayBeWords && segment[0].isRun() {
				r = rr.withLastRowDoubt(r, opening != segments[1][0].before || style == spacedOut)
			}
			return r, nil
		case mayBeWords && (style != spacedOut || !beginsSpacedRow(segment, width)):
			r.words = segment
			if opening == segments[1][0].before {
				r = rr.withShortRowDoubt(r, segment)
			}
		default:
			return reading{}, rr.rowError(i, segment, width)
		}
	}
	return r, nil
}

// beginsSpacedRow reports whether a segment starts with more single letters than
// a list of words would.
func beginsSpacedRow(segment []token, width int) bool {
	singles := slices.IndexFunc(segment, token.isRun)
	if singles < 0 {
		return len(segment) > 1
	}
	return singles > 1 || singles == 1 && width == 2
}

// withShortRowDoubt notes that the first of the words may be a last row with a
// letter too few or too many.
func (rr *reader) withShortRowDoubt(r reading, segment []token) reading {
	singles := slices.IndexFunc(segment, token.isRun)
	suspect := segment[:max(singles, 1)]
	row, err := rr.row(suspect)
	if slip := len(row) - len(r.rows[0]); err != nil || slip != 1 && slip != -1 {
		return r
	}
	// A real word is suspect only where a bar has set it apart from the next.
	if rr.Lexicon.Contains(strings.Join(row, "")) && (segment[0].before&bar == 0 || len(segment) == 1) {
		return r
	}
	other := reading{rows: r.rows, words: segment[len(suspect):]}
	return r.or(other, &shortRowAsWord)
}

// beginsWords reports whether what is left over after a row begins the words,
// although separators follow. Those must not be the kind that opened the row.
func beginsWords(rest []token, opening gap, later [][]token) bool {
	opensRow := func(segment []token) bool { return segment[0].before&opening&(bar|lineEnd) != 0 }
	return rest[0].isRun() && !slices.ContainsFunc(later, opensRow)
}

// cutRow takes whole tokens until they make a row of some width. The row is nil
// if they do not.
func (rr *reader) cutRow(segment []token, width int, style rowStyle) (row []string, rest []token) {
	// In "ad/qu a", the a is a word and does not make QU one tile.
	if style == runTogether && segment[0].width == width {
		row, _ = rr.tiles(segment[0].text) // a token with a width holds tiles
		return row, segment[1:]
	}
	for i := range segment {
		tiles, err := rr.tilesAmong(segment, i)
		if row = append(row, tiles...); err != nil || len(row) > width {
			break
		}
		if len(row) == width {
			return row, segment[i+1:]
		}
	}
	return nil, segment
}

// rowError describes a segment that is no row, leaving out any words at its end.
func (rr *reader) rowError(index int, segment []token, width int) error {
	if end := slices.IndexFunc(segment[1:], token.isRun); end >= 0 && len(segment[end+1].text) > 1 {
		if row, err := rr.row(segment[:end+1]); err != nil || len(row) != width {
			segment = segment[:end+1]
		}
	}
	row, err := rr.row(segment)
	if err != nil {
		return err
	}
	return RowLengthError(index, row, width)
}
