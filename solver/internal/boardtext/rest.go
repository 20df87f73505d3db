package boardtext

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// paragraph is lines outside a board that belong together.
type paragraph struct {
	lines []string
	// isBank is set if they can only be words: on the board's own lines, or after find or a label, when isLabelled is set too.
	isBank, isLabelled, isAbove bool
	// touches is set if no blank line or label stands between them and the board.
	touches bool
}

// paragraphs splits text at blank lines and at labels. It leaves out lines that have no letter, such as rules and rulers.
func paragraphs(text string, isAbove bool) (all []paragraph) {
	next := paragraph{isAbove: isAbove, touches: !isAbove}
	for i, line := range strings.Split(text, "\n") {
		rest, isLabelled := cutBankLabel(line)
		isTail := i == 0 && !isAbove
		// Among words, or with nothing after it, find is a word.
		if isKeyword(strings.TrimSpace(line), FindKeyword) && (next.lines != nil || !isAbove && strings.TrimSpace(text) == strings.TrimSpace(line)) {
			rest, isLabelled = line, false
		} else if !isLabelled && !strings.Contains(line, "/") && strings.HasSuffix(strings.TrimRight(line, " *_"), ":") {
			line, rest = "", "" // any other label only sets lines apart
		}
		if isBreak := isLabelled || !hasLetter(line) && !isTail; isBreak && next.lines != nil {
			all, next = append(all, next), paragraph{isAbove: isAbove}
		} else if isBreak && (isLabelled || i > 0) {
			next.touches = false
		}
		if hasLetter(rest) || isTail && strings.ContainsAny(rest, "0123456789?") {
			next.lines, next.isBank = append(next.lines, rest), next.isBank || isTail
		}
		next.isBank, next.isLabelled = next.isBank || isLabelled, next.isLabelled || isLabelled
		// A label with its words on one line is complete, unless that breaks off at a comma.
		if isLabelled && hasLetter(rest) && strings.Contains(line, ":") && !strings.HasSuffix(strings.TrimSpace(rest), ",") {
			all, next = append(all, next), paragraph{isAbove: isAbove}
		}
	}
	if next.lines != nil {
		all = append(all, next)
	}
	if last := len(all) - 1; isAbove && last >= 0 {
		all[last].touches = strings.Count(text[len(strings.TrimRightFunc(text, unicode.IsSpace)):], "\n") < 2 && strings.HasSuffix(lastLine(text), strings.TrimRightFunc(all[last].lines[len(all[last].lines)-1], unicode.IsSpace))
	}
	return all
}

// finder is [Reader.Finder] for a reading. With no option, a word that lies on the diagonals also speaks for a board.
func (rr *reader) finder(rows [][]string, o Option) func(string) bool {
	find := sync.OnceValue(func() func(string) bool { return rr.Finder(rows, cmp.Or(o, Diagonal)) })
	return func(word string) bool { return find()(word) }
}

// readRest accounts for the text round a board. There are two readings if its phrases may be single words.
func (rr *reader) readRest(b board) []reading {
	above, below, option := cutOption(strings.TrimSuffix(strings.TrimSuffix(b.above, " in"), " on"), b.below)
	r := reading{board: b, option: cmp.Or(rr.apart.Option, option)}
	holds := rr.finder(b.rows, r.option)
	tail, _, _ := strings.Cut(strings.TrimLeft(below, "\n"), "\n")
	if stray := findLater().FindStringSubmatch(tail); stray != nil && r.fault == nil && afterLabel(tail) == tail && hasLetter(stray[1]) {
		r.fault = wordBeforeFind.Mistake(stray[1])
	}

	after := paragraphs(below, false)
	if b.beside != nil {
		after = append([]paragraph{{lines: b.beside, isBank: true}}, after...)
		if len(after) > 1 && after[1].touches {
			after = slices.Replace(after, 0, 2, paragraph{lines: slices.Concat(b.beside, after[1].lines), isBank: true})
		}
		after[0].lines = slices.DeleteFunc(slices.Clone(after[0].lines), isBankLabel)
		if len(after[0].lines) == 0 {
			after = after[1:]
		}
	}
	// What is below is read first, since it decides whether a line above is a title.
	var otherwise []string
	passedRows := false
	for _, p := range append(after, paragraphs(above, true)...) {
		p.touches = p.touches || b.rowGap == '¶' && !p.isLabelled && len(p.lines) == 1
		lines, hadClues := withoutClues(p.lines, holds)
		l := listOf(lines)
		words, other := l.readings(holds)
		if !rr.areWords(p, l, words, r.words, holds) {
			r.cost += rr.passingCost(p, b, r.words) + passedUnknown.when(!isSpaced(p.lines[0]) && rr.areUnknown(l))
			r.passedOver, passedRows = r.passedOver || !isRuler(p, b), passedRows || p.isAbove && len(p.lines) > 1
			continue
		}
		r.cost += rr.rowsAsWordsCost(p, b, words, holds, len(after) > 1) + wordsAbove.when(p.isAbove && !p.isBank && !l.isMarked)
		r.passedOver = r.passedOver || hadClues
		if p.isAbove && !p.isBank && len(words) == 1 && !holds(words[0]) {
			other = []string{} // it may be a title after all
		}
		if other != nil && otherwise == nil {
			otherwise = append(append([]string{}, r.words...), other...)
		} else if otherwise != nil {
			otherwise = append(otherwise, words...)
		}
		r.words = append(r.words, words...)
	}
	r.words = append(r.words, rr.apart.Words...)
	isWord := func(row []string) bool { return rr.isKnown(strings.Join(row, "")) }
	r.cost += notFirst.when(hasLetter(above) && !b.isNumbered) + wordsAsRows.when(hasLetter(above) && (len(r.words) == 0 || passedRows) && (all(sample(b.rows), isWord) || isWord(slices.Concat(sample(b.rows)...))))
	for _, word := range sample(r.words) {
		r.cost += rr.wordCost(word, holds) / cost(len(sample(r.words)))
	}
	if otherwise == nil {
		return []reading{r}
	}
	other := r
	other.words, other.cost = slices.Concat(otherwise, rr.apart.Words), r.cost+phraseOtherwise
	return []reading{r, other}
}

// areWords tells words to find from a title, a remark or a second board.
func (rr *reader) areWords(p paragraph, l list, words, earlier []string, holds func(string) bool) bool {
	hasOthers := len(earlier)+len(rr.apart.Words) > 0
	isSingle := func(item []string) bool { return len(item) == 1 }
	switch {
	case isSpaced(p.lines[0]) && !l.isMarked && (!p.isBank || len(p.lines) > 1):
		return false
	case p.isBank || l.isMarked:
		return true
	case !p.touches && isBlock(p.lines) && rr.areUnknown(l) && !slices.ContainsFunc(sample(words), holds):
		return false
	case !all(words, alphabet.IsLetters):
		return !p.isAbove && !hasOthers && len(slices.Concat(l.items...)) == len(p.lines)
	case p.isAbove:
		isList := len(words) > 1 && (l.isPunctuated || len(p.lines) > 1 && all(l.items, isSingle))
		isBareWord := len(words) == 1 && !rr.inFile && !isCapitalised(words[0])
		return !hasOthers && (isList || isBareWord || all(sample(words), func(word string) bool { return len(word) > 2 && holds(word) }))
	}
	return len(earlier) == 0 || slices.ContainsFunc(sample(words), holds) || len(words) == len(p.lines) && all(l.items, isSingle) || l.isPunctuated
}

func (rr *reader) areUnknown(l list) bool {
	words := slices.DeleteFunc(sample(slices.Concat(sample(l.items)...)), func(word string) bool { return !alphabet.IsLetters(word) })
	return 2*count(words, rr.isKnown) < len(words)
}

// isSpaced reports whether a line is tiles that stand apart.
func isSpaced(line string) bool {
	fields := alphabet.Fields(line)
	singles := count(fields, func(f alphabet.Field) bool { return isOneTile(f.Text) })
	return singles > 1 && 2*singles > len(fields)
}

// isBlock reports whether some lines are all as long, as rows are.
func isBlock(lines []string) bool {
	return len(lines) > 1 && all(lines, func(line string) bool { return utf8.RuneCountInString(line) == utf8.RuneCountInString(lines[0]) })
}

func isRuler(p paragraph, b board) bool {
	return b.isNumbered && len(p.lines) == 1 && p.isAbove && isAlphabet(lexicon.Fields(p.lines[0]))
}

func (b board) isSmallerThan(p paragraph) bool {
	return countLetters(strings.Join(sample(p.lines), "")) > len(b.rows)*len(b.rows[0])
}

// hasRowsLike reports whether a line is written as the board's first row is, give or take a letter.
func (b board) hasRowsLike(line string) bool {
	line = strings.TrimSpace(line)
	off := utf8.RuneCountInString(line) - utf8.RuneCountInString(b.firstRow)
	return off*off <= 1 && strings.Count(line, " ") == strings.Count(b.firstRow, " ") && caseOf(line) == caseOf(b.firstRow)
}

// passingCost is what it costs to pass a paragraph over. That is most for one that would do as rows.
func (rr *reader) passingCost(p paragraph, b board, sought []string) cost {
	nearest := p.lines[0]
	if p.isAbove {
		nearest = p.lines[len(p.lines)-1]
	}
	word := alphabet.Bare(nearest)
	isRun, isLarger := b.hasRowsLike(nearest), b.isSmallerThan(p)
	switch {
	case isRuler(p, b):
		return 0
	case isSpaced(nearest) && p.touches:
		return passedRow
	case isSpaced(nearest):
		return passedBoard + passedBoard.when(len(p.lines) == 1) + passedBoard.when(isLarger)
	case len(p.lines) > 1 && all(p.lines, func(line string) bool { return len(line) == len(nearest) || b.hasRowsLike(line) }):
		return passedBoard + passedRow.when(isRun && p.touches) + passedBoard.when(isLarger)
	case !isRun || !p.touches:
		return passedText
	case rr.isKnown(word) && !slices.ContainsFunc(slices.Concat(sought, rr.apart.Words), func(w string) bool { return strings.EqualFold(w, word) }):
		return passedWordAsRow + passedText.when(len(p.lines) > 1)
	}
	return passedRow
}

// rowsAsWordsCost is what it costs to take for words what looks like more rows.
func (rr *reader) rowsAsWordsCost(p paragraph, b board, words []string, holds func(string) bool, hasBankBelow bool) cost {
	if p.isLabelled || len(words) == 0 {
		return 0
	}
	words = sample(words)
	rowsOf := func(width int) int {
		return count(words, func(word string) bool {
			off := utf8.RuneCountInString(word) - width
			return off*off <= 1 && len(word) >= min(width, 3) && rr.wordCost(word, holds) == wordUnknown
		})
	}
	isAdjoining := p.touches && !p.isBank && b.rowGap == '\n'
	switch alike := rowsOf(utf8.RuneCountInString(words[0])); {
	case slices.ContainsFunc(sample(p.lines), isSpaced), count(words, isOneTile) > 2, p.isBank && hasSlashedRows().MatchString(p.lines[0]):
		return passedRow
	case p.touches && p.isAbove && b.hasRowsLike(p.lines[len(p.lines)-1]), isAdjoining && rowsOf(len(b.rows[0])) > 0 && (len(words) > 1 || hasBankBelow), !p.isBank && alike > 1 && len(words[0]) > 2 && 2*alike > len(words):
		return rowsAsWords
	}
	return passedBoard.when(p.isAbove && isBlock(p.lines) && b.isSmallerThan(p))
}

var hasSlashedRows = pattern(`(?:^|\pL)/\pL`)
