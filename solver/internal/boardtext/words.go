package boardtext

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// list is the words and phrases of some lines. Each item has the words of one.
type list struct {
	items [][]string
	// isMarked is set if they have numbers or bullets, and isPunctuated if those, commas or quotes say where a phrase ends.
	isMarked, isPunctuated bool
}

var (
	firstMark  = pattern(`^\s*(?:\(?\d+[.):]|\d+\s|\(?[A-Za-z]\)\s|[A-Za-z]\.\s|[•‣◦▪●○·☐□✓✔]|[-–—*+]\s)`)
	laterMarks = pattern(`\s(?:\(?\d+[.):]|\d+\s|\(?[A-Za-z]\)\s|[•‣◦▪●○·☐□✓✔]|[-–—*+]\s)`)
	// itemEnds are wider than the one space inside a phrase.
	itemEnds = pattern(`[,，、،;/|\t>→]|\s\s|\s[-–—]\s`)
	quoted   = pattern(`(^|\s)["“„'‘]([^"“”\n]+?)["”“'’]($|[\s,;.])`)
)

// listOf splits lines into items. Where spaces alone split them, each word is an item but for those in quotes.
func listOf(lines []string) (l list) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return len(alphabet.Fields(line)) == 0 })
	hasCommas := slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsAny(strings.Trim(line, " ,;/"), ",;，、،") })
	for _, line := range lines {
		if bare := strings.TrimSpace(line); alphabet.IsLetters(bare) {
			l.items = append(l.items, []string{bare})
			continue
		}
		if mark := firstMark().FindString(line); mark != "" && hasLetter(line[len(mark):]) {
			line, l.isMarked = laterMarks().ReplaceAllString(line[len(mark):], ","), true
		}
		// A no-break space keeps a quoted phrase together. Neighbours share the space between them, so it takes two passes.
		for range 2 {
			line = quoted().ReplaceAllStringFunc(line, func(match string) string {
				parts := quoted().FindStringSubmatch(match)
				l.isPunctuated = true
				return parts[1] + strings.ReplaceAll(parts[2], " ", "\u00a0") + parts[3]
			})
		}
		for _, item := range itemEnds().Split(line, -1) {
			if hasCommas || l.isMarked || len(lines) > 1 {
				l.add(item)
				continue
			}
			for word := range strings.SplitSeq(item, " ") {
				l.add(word)
			}
		}
	}
	l.isPunctuated = l.isPunctuated || l.isMarked || hasCommas
	return l
}

// phraseMarks are left out of a word, as in T-SHIRT and DON'T.
const phraseMarks = "-‐‑–—'’‘´.!&"

func (l *list) add(item string) {
	var words []string
	for _, field := range alphabet.Fields(item) {
		word := strings.Map(func(r rune) rune {
			if strings.ContainsRune(phraseMarks, r) {
				return -1
			}
			return r
		}, field.Text)
		// What is no word even so is reported as it was typed.
		if word != "" && !alphabet.IsLetters(word) {
			word = field.Text
		}
		if word != "" {
			words = append(words, word)
		}
	}
	if words != nil {
		l.items = append(l.items, words)
	}
}

// joined returns each phrase as one word.
func (l list) joined() (words []string) {
	for _, item := range l.items {
		if all(item, alphabet.IsLetters) {
			item = []string{strings.Join(item, "")}
		}
		words = append(words, item...)
	}
	return words
}

// readings returns the words, and another way to read them if it is not sure that its phrases are phrases.
func (l list) readings(holds func(string) bool) (words, other []string) {
	phrases := slices.DeleteFunc(slices.Clone(l.items), func(item []string) bool { return len(item) < 2 })
	phrasesOn := count(sample(phrases), func(item []string) bool { return holds(strings.Join(item, "")) })
	if phrasesOn == len(sample(phrases)) {
		return l.joined(), nil
	}
	parts := slices.Concat(l.items...)
	partsOn := slices.ContainsFunc(sample(slices.Concat(phrases...)), holds)
	if phrasesOn == 0 && !l.isPunctuated && len(phrases) >= len(l.items)-1 && (partsOn || len(phrases[0]) > 2) {
		return parts, l.joined()
	} else if !partsOn {
		return l.joined(), nil
	}
	return l.joined(), parts
}
