package listfile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// sample spreads over all of a list, since a sorted one may open with entries that are unlike the rest.
func sample(all []string) (some []string) {
	const size = 200
	for i := 0; i < len(all); i += 1 + len(all)/size {
		some = append(some, strings.ToValidUTF8(all[i][:min(len(all[i]), size)], ""))
	}
	return some
}

// share returns the part of a sample that passes a test, from 0 to 1.
func share(all []string, test func(string) bool) float64 {
	some := sample(all)
	return float64(len(some)-len(slices.DeleteFunc(some, test))) / float64(max(len(some), 1))
}

// fresh returns the share of cells that pass a test and are neither repeats nor fillers.
// It is low for numbers, categories and parts of speech.
func (c column) fresh(test func(string) bool) float64 {
	seen := map[string]bool{}
	return share(c.cells, func(cell string) bool {
		word := headword(cell)
		repeats := seen[word]
		seen[word] = true
		return !repeats && !isFiller(word) && test(word)
	})
}

func isText(cell string) bool { return hasLetter(cell) && !strings.ContainsFunc(cell, unicode.IsDigit) }

// choose returns the cells that hold the words, or an error that asks for them.
func (t *table) choose(options Options) ([]string, error) {
	if len(t.columns) <= 1 {
		return cellsOf(t.columns), nil
	}
	texts := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return share(c.cells, hasLetter) == 0 })
	if options.Column != "" {
		for i, c := range t.columns {
			if sameHeading(c.heading, options.Column) || options.Column == strconv.Itoa(i+1) {
				return t.filled(c), nil
			}
		}
		if strings.EqualFold(options.Column, "all") {
			return cellsOf(texts), nil
		}
		return nil, t.question("it has no such column as WORDBOT_WORDS_COLUMN names")
	}
	switch rivals := t.rivals(); {
	case t.isOneList:
		return cellsOf(t.columns), nil
	case len(rivals) == 1:
		return t.filled(rivals[0]), nil
	case t.phrases != nil:
		return t.phrases, nil
	case len(texts) <= 1 || t.isRowsOfWords(texts, options.IsEnglish):
		return cellsOf(texts), nil
	}
	return nil, t.question("it is not plain which column holds the words")
}

// rivals returns the columns that could be the words: those whose heading says so, or else those that read as words.
func (t *table) rivals() (rivals []column) {
	for _, names := range wordNames {
		if named := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return !isAmong(names, c.heading) }); len(named) > 0 {
			return named
		}
	}
	for _, c := range t.columns {
		// The first text of a row is its usual subject, and whatever follows a mere space may be part of a phrase.
		text, definitions := c.fresh(isText), share(c.cells, func(cell string) bool { return strings.HasPrefix(cell, "a ") })
		if c.fresh(isLetters)-definitions > 0.6 || len(rivals) == 0 && text > 0.34 || t.delimiter == " " && text > 0 {
			rivals = append(rivals, c)
		}
	}
	return rivals
}

// isRowsOfWords reports whether the columns are one list, set several words to a line.
func (t *table) isRowsOfWords(columns []column, isEnglish func(string) bool) bool {
	all, first := column{cells: cellsOf(columns)}, columns[0]
	if first.heading != "" || all.fresh(isText) < 0.8 || share(all.cells, isLetters) < 0.75 {
		return false
	}
	for _, c := range columns {
		differs := func(test func(string) bool) bool {
			return math.Abs(share(c.cells, test)-share(first.cells, test)) > 0.6
		}
		if 2*len(c.cells) > t.rows && (differs(isCapitalised) || differs(isEnglish)) {
			return false
		}
	}
	oneLength := share(all.cells, func(cell string) bool { return utf8.RuneCountInString(cell) == utf8.RuneCountInString(first.cells[0]) }) == 1
	shortBy := t.rows - len(columns[len(columns)-1].cells)
	switch {
	case len(columns) == 2:
		return t.delimiter != " " && oneLength && shortBy <= 1
	case oneLength:
		return true
	case t.delimiter == " ":
		// Phrases and definitions are of uneven lengths, and hold small words.
		return len(columns[2].cells) >= t.rows-1 && (shortBy <= 1 || len(all.cells) > 6*t.rows) && all.fresh(isText) > 0.95
	}
	return t.isRagged && (t.delimiter == "," || shortBy == 1) || share(all.cells, isEnglish) > 0.8
}

// question shows the columns, and says how to choose.
func (t *table) question(problem string) error {
	const mostColumns, mostCells = 12, 3
	var shown []string
	for i, c := range t.columns[:min(len(t.columns), mostColumns)] {
		name := strconv.Itoa(i + 1)
		if c.heading != "" {
			name += fmt.Sprintf(" %.40q", c.heading)
		}
		shown = append(shown, fmt.Sprintf("%s has %.24q", name, c.cells[:min(len(c.cells), mostCells)]))
	}
	return fmt.Errorf(`%s: of its %d columns, %s. Set WORDBOT_WORDS_COLUMN to a heading or a number, or to "all" if every column holds words. A phrase is never a word`,
		problem, len(t.columns), strings.Join(shown, ", "))
}
