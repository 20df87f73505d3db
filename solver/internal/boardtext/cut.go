package boardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// board is a part of the text that is read as rows, with what that costs.
type board struct {
	rows [][]string
	// above and below are the rest of the text, and beside is what stands to the right of the rows.
	above, below string
	beside       []string
	cost         cost
	// fault is why these rows make no board. A reading that has one competes with the others, and is a mistake if it wins.
	fault error
	// rowGap is the kind of gap between its rows, and firstRow is the first as it is written.
	rowGap     rune
	firstRow   string
	isNumbered bool
	// isStated is set if it ends with a slash, and isStrip if it is one row or column without that.
	isStated, isStrip bool
}

// cutBoards returns a board for each row at which the rows of one style may end.
func (rr *reader) cutBoards(text string, s style) (boards []board) {
	rows := rr.cutRows(text, s)
	if len(rows) == 0 || s.pieces == chunks && len(rows[0].cells) < 2 {
		return nil
	}
	const most = 6
	tried := 0
	for n := 1; n <= len(rows); n++ {
		isLast := n >= len(rows)-1 || n == rr.size.height
		if isLast || tried < most && rr.work > 0 && (hasLetter(rows[n-1].beside) || !isLike(rows[n], rows[n-1], n == 1) || n+1 < len(rows) && len(rows[n+1].tiles) != len(rows[n].tiles)) {
			tried, rr.work = tried+1, rr.work-rows[n-1].end
			if b, ok := rr.boardOf(text, s, rows[:n], rows[n:]); ok {
				boards = append(boards, b)
			}
		}
	}
	return boards
}

func isLike(r, above row, isSecond bool) bool {
	return len(r.tiles) == len(above.tiles) && len(r.cells) == len(above.cells) && (isSecond || gapKind(r.gap) == gapKind(above.gap)) &&
		(len(r.cells) > 1 || isOneTile(r.cells[0].text) == isOneTile(above.cells[0].text))
}

// gapKind returns one character that stands for all gaps that look alike. A blank line is ¶.
func gapKind(gap string) rune {
	marks := strings.TrimFunc(gap, unicode.IsSpace)
	switch {
	case strings.Count(gap, "\n") > 2:
		return '§'
	case strings.Count(gap, "\n") > 1:
		return '¶'
	case strings.ContainsAny(marks, "/;|"):
		return '/'
	case strings.Count(marks, ",") > 1 && !strings.Contains(gap, "\n"):
		return '·' // an empty cell
	case marks != "":
		return []rune(marks)[0]
	case strings.Contains(gap, "\n"):
		return '\n'
	}
	return ' '
}

// boardOf judges how some rows are written, and how they end before those that follow.
func (rr *reader) boardOf(text string, s style, rows, following []row) (b board, ok bool) {
	last, width := rows[len(rows)-1], len(rows[0].tiles)
	b = board{below: text[last.end:], cost: unusualMark.when(s.isUnusual()), rowGap: gapKind(s.rowEnds), firstRow: strings.TrimSpace(text[:rows[0].end]), isNumbered: rows[0].label != ""}
	if len(rows) > 1 {
		b.rowGap = gapKind(rows[1].gap)
	}
	var slip row
	for i, r := range rows {
		if i < len(rows)-1 && strings.Trim(r.beside, " `\"'"+usualEnds) != "" {
			b.beside = append(b.beside, r.beside)
			if s.rowEnds != "" || isOneTile(strings.TrimSpace(r.beside)) {
				r.tiles = slices.Concat(r.tiles, rr.tiles(strings.Join(strings.Fields(r.beside), "")))
			}
		}
		if len(r.tiles) == width {
			r.tiles = rows[i].tiles // what stands beside a short row does not fill it
		}
		if len(r.tiles) != width && b.fault == nil {
			b.fault, slip = RowLengthError(i, r.tiles, width), r
		}
		if len(r.tiles) == width || i == 0 {
			b.rows = append(b.rows, rows[i].tiles)
		}
		b.cost += gapChanges.when(i > 1 && gapKind(r.gap) != b.rowGap)
		b.cost += keywordAsRow.when(len(r.cells) == 1 && isAnyKeyword(r.cells[0].text) && !isTight(r.gap))
	}
	if b.fault != nil {
		if len(last.tiles) != width && !looksLikeRow(last, s, width, len(rows)) {
			return board{}, false
		}
		// A slip is less likely if it makes a word.
		b.cost += faulty + (wordUnknown - rr.wordCost(strings.Join(slip.tiles, ""), rr.finder(b.rows, Diagonal))).when(len(slip.cells) == 1)
		b.rows, b.beside = append(b.rows, slices.Repeat(b.rows[:1], len(rows)-len(b.rows))...), nil
	}
	pieces, ok := rr.piecesCost(s, rows)
	if bank := slices.DeleteFunc(columnOf(b.rows, 0), isEmpty); ok && s.pieces == tilesOfAny && b.fault == nil && len(bank) > 1 && !slices.ContainsFunc(bank, isShort) && slices.ContainsFunc(sample(bank), rr.isKnown) {
		b.beside, pieces = append(bank, b.beside...), 0 // the first column holds the words
		for y, tiles := range b.rows {
			b.rows[y] = tiles[1:]
		}
	}
	b.cost += pieces + (wordsBeside + wordsBeside.when(len(b.beside) == 1 && s.pieces == oneRun)).when(b.beside != nil)
	b.cost += rr.firstRowCost(rows, b.rowGap) + rr.endingCost(b, following, last)
	if len(rows) > 1 && width > 1 {
		return b, ok
	}
	b.isStated = s.cellEnd != '/' && (len(rows) == 1 || b.rowGap == '/') && closingSlash().MatchString(b.below) || len(rows) > 1 && rows[1].gap == "/" && last.gap == "/"
	// A strip that stops at a mark has only failed to use it.
	mark, _ := utf8.DecodeRuneInString(strings.TrimLeft(b.below, " "))
	stopsAtMark := strings.ContainsRune(usualEnds, mark) && hasLetter(last.beside) && (len(rows) == 1 || mark == '/')
	return b, ok && (b.isStated || !stopsAtMark && s.pieces != chunks)
}

// closingSlash says that the board ends here.
var closingSlash = pattern(`(?i)^ ?/(?:\s*$|\n\n|\s+(?:find|diagonal|boggle|lines)\b)`)

// looksLikeRow reports whether a last line of the wrong length could be meant as a row.
func looksLikeRow(r row, s style, width, rows int) bool {
	hasTiles := s.pieces == tilesOf2 && (len(r.cells) > 1 || isOneTile(r.cells[0].text) && isSpaced(r.beside))
	isNear := max(len(r.tiles)-width, width-len(r.tiles)) == 1 && width > 1
	return isTight(r.gap) || hasTiles || isNear && (rows > 2 || gapKind(r.gap) != ' ')
}

// piecesCost judges the cells of the rows. It reports false if the style does not describe them.
func (rr *reader) piecesCost(s style, rows []row) (c cost, ok bool) {
	var singles, capitalised, pairs, long, uneven int
	for _, r := range rows {
		for _, cell := range r.cells {
			switch text := cell.text; {
			case text == "":
			case isOneTile(text), strings.EqualFold(text, "qu"):
				singles++
			case len(r.cells) > 1 && isShort(text) && isCapitalised(text):
				capitalised++
			case isShort(text):
				pairs++
			default:
				long++
				c = max(c, longTiles.when(s.pieces == tilesOfAny && rr.isKnown(text)))
			}
		}
		if !slices.EqualFunc(r.cells, rows[0].cells, func(a, b cell) bool { return utf8.RuneCountInString(a.text) == utf8.RuneCountInString(b.text) }) {
			uneven++
		}
	}
	switch s.pieces {
	case oneRun:
		return 0, pairs+long > 0 || len(rows[0].cells) == 1
	case chunks:
		return inChunks + inChunks.when(uneven > 0), true
	case tilesOf2:
		return pairAsTile * cost(min(pairs, 3)), singles+capitalised >= pairs
	}
	return c + longTiles, long > 0 && singles > pairs+long && all(rows, func(r row) bool { return len(r.cells) > 1 })
}

// firstRowCost is what it costs to take the first row for one, where it stands out as a title would.
func (rr *reader) firstRowCost(rows []row, gap rune) cost {
	first, rest := rows[0], rows[1:]
	c := listAsRows.when(strings.ContainsAny(first.label, "-*•"))
	if len(rest) == 0 {
		return c
	}
	c += (2 * unlikeFirst).when((first.label == "") != (rest[0].label == ""))
	if len(first.cells) > 1 || len(rest) < 2 || gap != '\n' && gap != '¶' {
		return c
	}
	isWord := func(r row) bool { return rr.isKnown(r.cells[0].text) }
	isOtherCase := func(r row) bool { return caseOf(r.cells[0].text) != caseOf(first.cells[0].text) }
	const shortestTitle = 5
	firstIsWord := isWord(first)
	c += unlikeFirst.when(all(sample(rest), isOtherCase) && (firstIsWord || isCapitalised(first.cells[0].text)))
	return c + onlyFirstWord.when(len(first.tiles) >= shortestTitle && len(rest) > 2 && firstIsWord && !slices.ContainsFunc(sample(rest), isWord))
}

// endingCost is what it costs to end a board though its pattern goes on.
func (rr *reader) endingCost(b board, following []row, last row) cost {
	if len(following) == 0 || hasLetter(last.beside) && b.beside == nil {
		return 0
	}
	next := following[0]
	switch isSameGap := len(b.rows) == 1 && gapKind(next.gap) != '¶' || gapKind(next.gap) == b.rowGap; {
	case !isSameGap:
		return 0
	case isTight(next.gap), len(last.tiles) == 1 && isOneTile(next.cells[0].text):
		return endsAtTightly
	case len(following) > 1 && len(following[1].tiles) == len(last.tiles) && len(next.tiles) != len(last.tiles):
		return endsAtSpace.when(looksLikeRow(next, style{}, len(last.tiles), 3) && !rr.finder(b.rows, Diagonal)(next.cells[0].text))
	case !isLike(next, last, true) || isAnyKeyword(next.cells[0].text):
		return 0
	case gapKind(next.gap) == ' ':
		return endsAtSpace + max(rr.wordCost(next.cells[0].text, rr.finder(b.rows, Diagonal)), 0)
	}
	return endsInRows
}
