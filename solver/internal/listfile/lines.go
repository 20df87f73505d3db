package listfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

const maxTitles = 10

var (
	// comment leaves alone C#, a # in quotes, and a first column named #.
	comment = regexp.MustCompile("^(?:#(?:[^,;\t]|$)|```|sep=).*|^([^\"]*?(?:\"[^\"]*\"[^\"]*?)*) #(?:[^|]*)$")
	// marker numbers an entry, letters it or bullets it. nextMarker starts another on the same line.
	marker     = regexp.MustCompile(`^(?:[(\[]?\d+[.):\]] *|\(?(?:\pL|[ivx]+|[IVX]+)(?:\. +|\) *)|[-*+•·–] +(?:\[.\] +)?)([\pL"'*].*)`)
	nextMarker = regexp.MustCompile(`[\s,;]+(?:[(\[]?\d+[.):\]]|\(?\pL\)|•)\s*|(?:\t|  )\s*(?:\pL\.|[-*]) `)
	// flagged tells Hunspell's hot/SY from and/or, and flags matches all that follows its word.
	flagged = regexp.MustCompile(`^[^\s/,;|]+/[^\s/]*[^\p{Ll}\s/][^\s/]*(\s|$)`)
	flags   = regexp.MustCompile(`[/\t].*| +[a-z]{2}:.*`)
)

// linesOf returns the lines that hold anything, without comments and markers. Each marked entry is a line.
func linesOf(text string) ([]string, error) {
	lines := make([]string, 0, min(strings.Count(text, "\n")+1, maxEntries))
	for line := range strings.FieldsFuncSeq(text, alphabet.IsLineEnd) {
		if len(lines) > maxEntries+maxTitles {
			return nil, errTooMany
		} else if isLetters(line) {
			lines = append(lines, line)
			continue
		}
		// A tab at the start may be an empty cell.
		line = strings.TrimFunc(alphabet.Visible(line), func(r rune) bool { return r != '\t' && unicode.IsSpace(r) })
		if bare := strings.TrimSpace(line); strings.ContainsAny(line, "#`=") && comment.MatchString(bare) {
			line = strings.TrimSpace(comment.ReplaceAllString(bare, "$1"))
		}
		if parts := marker.FindStringSubmatch(strings.TrimSpace(line)); parts != nil {
			entries := nextMarker.Split(parts[1], maxEntries+1)
			if strings.TrimRight(entries[0], ":-–—") != entries[0] {
				entries = parts[1:] // The later numbers are those of its meanings.
			}
			lines = append(lines, slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })...)
		} else if strings.Trim(line, "\t,;| \"") != "" {
			lines = append(lines, line)
		}
	}
	return withoutFlags(lines), nil
}

// withoutFlags reads a Hunspell .dic file: a count, and then entries of which any number have /FLAGS.
func withoutFlags(lines []string) []string {
	if len(lines) < 2 {
		return lines
	}
	count, err := strconv.Atoi(lines[0])
	if err == nil && (count == len(lines)-1 && share(lines, isLetters) > 0.5 || slices.ContainsFunc(lines, flagged.MatchString)) {
		lines = slices.DeleteFunc(lines[1:], func(line string) bool { return line[0] == '\t' })
	} else if share(lines, flagged.MatchString) < 0.2 {
		return lines
	}
	for i, line := range lines {
		if at := flags.FindStringIndex(line); at != nil && at[0] > 0 {
			lines[i] = line[:at[0]]
		}
	}
	return lines
}

func isRule(line string) bool {
	const marks = "-=_*+|: "
	return len(line) > 2 && strings.IndexByte(marks, line[0]) >= 0 && strings.Trim(line, marks) == ""
}

// isTitle reports whether an opening line is unlike a typical one, and written as a title.
func isTitle(line, next, typical string) bool {
	line, typical = strings.TrimRight(line, "\t,;"), strings.TrimSpace(typical)
	fields, usual := strings.Fields(line), len(alphabet.Fields(typical))
	if d := delimiterIn(line); d != "" && d == delimiterIn(typical) || article.MatchString(line) && article.MatchString(typical) {
		return false
	}
	namesList := len(fields) < 6 && slices.ContainsFunc(fields, func(field string) bool { return isAmong([]string{"words", "list", "wordlist"}, field) })
	if isRule(line) || isRule(next) || strings.HasSuffix(line, ":") || len(fields) > 1 && (namesList || next == typical && usual > 2*len(fields) && delimiterIn(line) == "" && share(strings.Fields(typical), isFiller) == 0) {
		return true
	}
	standsOut := isCapitalised(line) && (!isCapitalised(typical) || typical == strings.ToUpper(typical) && line != strings.ToUpper(line))
	if delimiterIn(typical) != "" {
		return standsOut || len(fields) > 1 && isCapitalised(line)
	}
	return standsOut && (len(fields) != usual && !article.MatchString(typical) || usual == 1 && isAmong(headingNames, line))
}

// withoutSectionTitles removes the capitalised word above each of several paragraphs that have no other capital.
func withoutSectionTitles(text string) (rest string, titles []string) {
	var bodies []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), "\n\n") {
		title, body, _ := strings.Cut(strings.TrimSpace(paragraph), "\n")
		if !isLetters(title) || !isCapitalised(title) || body == "" || strings.ContainsFunc(body, unicode.IsUpper) {
			return text, nil
		}
		titles, bodies = append(titles, title), append(bodies, body)
	}
	if len(titles) < 2 {
		return text, nil
	}
	return strings.Join(bodies, "\n"), titles
}
