package boardtext

import (
	"slices"
	"strings"
)

var (
	// heading announces words without a colon.
	heading = pattern(`(?i)^[\s#*_",;]*(?:(?:can you )?find(?: (?:these|(?:all )?(?:of )?the(?: following| hidden)?|all) words(?: below)?)?|words? ?(?:to find|list|bank)|hidden words|words|wörter|mots|palabras|palavras|woorden)[\s*_.?!",;]*$`)
	// bankName is what stands before the colon of a label that announces words.
	bankName   = pattern(`(?i)\b(?:words?|find|bank|list|look for|search for)\b[\d ()*_]*$|\b(?:words|find)\b`)
	boardName  = pattern(`(?i)\b(?:grid|board|puzzle)\b`)
	isSentence = pattern(`(?i)\b(?:in|on) (?:the|this) (?:grid|board|puzzle)\b|find (?:the|all|these|each|\d+) [^,]*[.!]`)
	findFirst  = pattern("(?i)^[\\s,;/|*_`]*find[*_`]*[\\s,]+")
	findLater  = pattern(`(?i)(\S+)\s+find\s+\S`)
)

// isBankLabel reports whether a line is nothing but a label that announces words.
func isBankLabel(line string) bool {
	name, rest, hasColon := strings.Cut(line, ":")
	if !hasColon {
		return hasLetter(line) && len(line) < 80 && heading().MatchString(line)
	}
	return !hasLetter(rest) && bankName().MatchString(name) && !boardName().MatchString(name) && !isSpaced(name) && !strings.Contains(strings.TrimSpace(name), "  ")
}

// cutBankLabel returns what follows a label that announces words, or the keyword find.
func cutBankLabel(line string) (rest string, found bool) {
	name, rest, hasColon := strings.Cut(line, ":")
	switch {
	case hasColon && isBankLabel(name+":"):
		return rest, true
	case !hasColon && isBankLabel(line):
		return "", true
	}
	if at := findFirst().FindStringIndex(line); at != nil && !isSentence().MatchString(line) && strings.TrimSpace(line[at[1]:]) != "" {
		return line[at[1]:], true
	}
	return line, false
}

func afterLabel(line string) string {
	rest, _ := cutBankLabel(line)
	return rest
}

// clue matches a line such as "CATS: pets" or "Pets: CAT, DOG", either half of which may be the words.
var clue = pattern(`^([^:=(]*?\pL[\d *_]*)(?::|\s[-–—=]\s|\s\()(.*)$`)

// withoutClues keeps the half of each line that is the words, going by which lies on the board.
// It reports whether that dropped a clue, and not only a label.
func withoutClues(lines []string, holds func(string) bool) (kept []string, dropped bool) {
	lies := func(half string) bool {
		words := sample(listOf([]string{half}).joined())
		if !strings.Contains(half, ",") && len(words) > 1 {
			return holds(strings.Join(words, "")) || all(words, holds)
		}
		return slices.ContainsFunc(words, holds)
	}
	kept, lead := slices.Clone(lines), 0
	halves := map[int][]string{}
	for i, line := range lines {
		if !strings.ContainsAny(line, ":-–—=(") {
			continue
		}
		if parts := clue().FindStringSubmatch(line); parts != nil {
			halves[i] = parts[1:]
			if len(halves) <= maxSample {
				// If both lie on it, a colon still has the word before it, but a dash only splits two.
				lead += count(parts[1:2], lies)*(1+strings.Count(line, ":")) - count(parts[2:], lies)
			}
		}
	}
	for i, half := range halves {
		if lead > 0 || !hasLetter(half[1]) && strings.ContainsAny(half[1], "0123456789") && !strings.Contains(lines[i], ":") {
			kept[i], dropped = half[0]+",", dropped || hasLetter(half[1])
		} else if strings.HasPrefix(lines[i][len(half[0]):], ":") {
			kept[i] = half[1]
		}
	}
	return kept, dropped
}
