package listfile

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

var (
	// enclosed matches the quotes, brackets and numbers such as 1,200 in which nothing is a delimiter.
	enclosed  = regexp.MustCompile(`"[^"]*"|\([^)]*\)|\[[^\]]*\]| \d+(,\d\d\d)+$`)
	delimiter = regexp.MustCompile(`[\t;|/=,]|: | [-–—] `)
	wideGap   = regexp.MustCompile(`\s{2,}`)
	commas    = strings.NewReplacer("，", ",", "、", ",", "،", ",")
)

// delimiterIn returns the first thing in a line, other than spaces, that can part two columns.
func delimiterIn(line string) string {
	return delimiter.FindString(enclosed.ReplaceAllString(commas.Replace(strings.Trim(line, "\t,; ")), "_"))
}

// delimiterOf returns what parts the columns of most lines, or "" for a plain list.
func delimiterOf(lines []string) string {
	for _, d := range []string{"\t", ";", "|", ",", "=", ": ", " - ", " – ", " — ", "/"} {
		if found := share(lines, func(line string) bool { return delimiterIn(line) == d }); found > 0.5 || found == 0.5 && delimiterIn(lines[0]) == d {
			return d
		}
	}
	switch {
	case share(lines, func(line string) bool {
		return !strings.ContainsAny(headword(strings.TrimSpace(line)), " \u00a0\u3000")
	}) > 0.5:
		return ""
	case share(lines, func(line string) bool { return wideGap.MatchString(strings.TrimSpace(line)) }) > 0.9:
		return "  "
	}
	return " "
}

// textTable cuts text that is not JSON or code.
func textTable(text, chosen string) (*table, error) {
	if bare := strings.TrimSpace(text); strings.LastIndexByte(bare, '[') == 0 && strings.HasSuffix(bare, "]") {
		text = bare[1 : len(bare)-1]
	}
	t := &table{}
	text, t.titles = withoutSectionTitles(text)
	lines, err := linesOf(text)
	for n := 0; n < maxTitles && len(lines) > 1 && isTitle(lines[0], lines[1], lines[len(lines)*3/4]); n++ {
		if !isRule(lines[0]) {
			t.titles = append(t.titles, lines[0])
		}
		lines = lines[1:]
	}
	isUnderlined := len(lines) > 1 && isRule(lines[1])
	if lines = slices.DeleteFunc(lines, isRule); len(lines) == 0 {
		return t, err
	}
	t.delimiter = delimiterOf(lines)
	if t.delimiter == "" {
		if len(lines) > 1 && chosen != "" && sameHeading(lines[0], chosen) {
			lines = lines[1:]
		}
		for i, line := range lines {
			lines[i] = strings.TrimSpace(line)
		}
		t.columns = []column{{cells: lines}}
		return t, nil
	}
	if strings.Count(text, t.delimiter) > maxCells {
		return nil, errTooMany
	}
	// In a CSV with an empty last column every line ends in a comma, and no space follows one.
	above, last := lines[:len(lines)-1], lines[len(lines)-1]
	goesOn := share(above, func(line string) bool { return strings.HasSuffix(line, ",") }) == 1 && (strings.Contains(lines[0], ", ") || !strings.Contains(last, ","))
	t.isOneList = goesOn || len(lines) == 1 && t.delimiter != ": " && t.delimiter != "="
	if t.delimiter == " " && slices.ContainsFunc(above, isLetters) {
		t.phrases = lines
	}
	t.addRows(rowsOf(lines, t.delimiter), chosen, isUnderlined)
	return t, nil
}

// rowsOf reads a CSV whose quotes do not pair a line at a time, so that a stray one swallows no other rows.
func rowsOf(lines []string, delimiter string) (rows [][]string) {
	readCSV := func(text string, lazy bool) ([][]string, error) {
		reader := csv.NewReader(strings.NewReader(commas.Replace(text)))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = rune(delimiter[0]), -1, lazy, delimiter != "\t"
		return reader.ReadAll()
	}
	isCSV := slices.Contains([]string{"\t", ",", ";"}, delimiter)
	if isCSV {
		if rows, err := readCSV(strings.Join(lines, "\n"), false); err == nil {
			return rows
		}
	}
	for _, line := range lines {
		switch {
		case isCSV && delimiter != "\t":
			row, _ := readCSV(line, true) // Lazy quotes leave nothing to fail.
			rows = append(rows, row...)
		case delimiter == " ":
			rows = append(rows, strings.Fields(line))
		case delimiter == "  ":
			rows = append(rows, wideGap.Split(strings.TrimSpace(line), -1))
		default:
			rows = append(rows, strings.Split(strings.Trim(line, "|"), delimiter))
		}
	}
	return rows
}
