package boardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// heading is a label that needs no colon.
	heading = pattern(`(?i)^[\s#*_"]*(?:(?:can you )?find (?:these|(?:all )?(?:of )?the(?: following| hidden)?|all) words(?: below)?|words? (?:to find|list|bank)|hidden words)[\s*_.?!",;]*$`)
	// shortHeading could also be a row, so it counts only after a blank line.
	shortHeading = pattern(`(?i)^[\s#*_"]*(?:words|wordlist|wordbank)[\s*_",;]*$`)
	// labelStart finds a label after a board on the same line.
	labelStart = pattern(`(?i)(?:^|[\s,;])[*_]*(?:can you find|find|look for|search for|hidden words|words?|bank)\b[\pL\d ()*_]*$`)
	wordsLabel = pattern(`(?i)\b(?:words?|find|bank|list)\b[\d ()*_]*$|\b(?:words|find)\b`)
)

// label introduces what follows it, as "Find these words:" does.
type label int

const (
	noLabel label = iota
	otherLabel
	bankLabel // one that speaks of words to find
)

// cutLabel takes the label out of a line. A board may stand before it.
func cutLabel(text string, afterBlank bool) (before string, l label, after string) {
	if strings.ContainsAny(text, "wW") && (heading().MatchString(text) || afterBlank && shortHeading().MatchString(text)) {
		return "", bankLabel, ""
	}
	name, after, found := strings.Cut(strings.Replace(text, "：", ":", 1), ":")
	if !found || !strings.ContainsFunc(name, unicode.IsLetter) {
		return text, noLabel, ""
	}
	if at := labelStart().FindStringIndex(name); at != nil && !isProse(name[:at[0]]) {
		return name[:at[0]], bankLabel, after
	}
	switch {
	case strings.ContainsAny(name, "/|[") || strings.HasPrefix(after, "//"):
		return text, noLabel, ""
	case wordsLabel().MatchString(name):
		return "", bankLabel, after
	}
	return "", otherLabel, after
}

// isProse reports whether text is a few words of different lengths, as the start
// of a label is and a board is not.
func isProse(text string) bool {
	const shortestSquare = minRunSide * minRunSide
	fields := strings.Fields(text)
	if len(fields) == 0 || strings.ContainsAny(text, "/|;[") {
		return false
	}
	first := utf8.RuneCountInString(fields[0])
	if len(fields) == 1 {
		return first < shortestSquare
	}
	return slices.ContainsFunc(fields[:len(fields)-1], func(field string) bool { return utf8.RuneCountInString(field) > first+1 }) ||
		utf8.RuneCountInString(fields[1]) != first && first > 2 && first < shortestSquare
}

// withoutLabels removes the labels from text that is known to hold only words.
func withoutLabels(text string) string {
	if !strings.ContainsAny(text, "\n:：") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		afterBlank := i > 1 && strings.TrimSpace(lines[i-1]) == ""
		if before, l, after := cutLabel(line, afterBlank); l != noLabel {
			lines[i] = before + " " + after
		}
	}
	return strings.Join(lines, "\n")
}
