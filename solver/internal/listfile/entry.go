package listfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

var (
	articles = strings.Fields("the a an to der die das ein eine sich le la les un une se el los las una il lo i gli uno o os as um uma de het een en ett att")
	labels   = strings.Fields("noun verb adj adjective adv adverb prep pron conj pl")
	// note is what follows a word in brackets, or after a dash or a tab.
	note    = regexp.MustCompile(`\s+[-–—]\s.*|\t.*|\s+[(\[][^)\]]*[)\]]`)
	article = regexp.MustCompile(`(?i)^(?:\(?(?:` + strings.Join(articles, "|") + `)\)? +|[ls]['’])(\pL[\pL\pM]*)$`)
)

// isFiller reports whether text is what stands beside a word: an article, a part of speech or a letter.
func isFiller(text string) bool {
	text = strings.ToLower(strings.Trim(text, ".()"))
	return len(text) == 1 || slices.Contains(articles, text) || slices.Contains(labels, text)
}

// entriesIn returns the entries of a cell, without their quotes and notes.
func entriesIn(cell string) (entries []string) {
	for piece := range strings.FieldsFuncSeq(note.ReplaceAllString(cell, ""), func(r rune) bool { return alphabet.IsComma(r) || r == ';' }) {
		if piece = unquote(strings.TrimSpace(piece)); piece != "" {
			entries = append(entries, piece)
		}
	}
	if len(entries) == 2 && isFiller(entries[1]) {
		return entries[:1] // as in "Hund, der"
	} else if len(entries) == 0 {
		return []string{cell}
	}
	return entries
}

// headword returns the first entry of a cell, without any article.
func headword(cell string) string { return article.ReplaceAllString(entriesIn(cell)[0], "$1") }

// listOf drops articles only where they are the list's habit, so that "a bit" among plain words stays a phrase.
func listOf(cells []string) List {
	list := List{Entries: make([]string, 0, len(cells))}
	for _, cell := range cells {
		if isLetters(cell) {
			list.Entries = append(list.Entries, cell)
		} else if len(list.Entries) <= maxEntries {
			list.Entries = append(list.Entries, entriesIn(cell)...)
		}
	}
	phrases := share(list.Entries, func(entry string) bool { return strings.Contains(entry, " ") })
	if share(list.Entries, article.MatchString) > max(0.3, 0.6*phrases) {
		for i, entry := range list.Entries {
			if parts := article.FindStringSubmatch(entry); parts != nil {
				list.Entries[i] = parts[1]
				list.Articles++
			}
		}
	}
	return list
}

// unquote strips quotes and markup only in pairs, since 'tis and dogs' are not words.
func unquote(entry string) string {
	if bare := alphabet.Bare(entry); !strings.HasPrefix(entry, bare) && !strings.HasSuffix(entry, bare) {
		return bare
	}
	return entry
}

// isLetters is quick for ASCII, which most lines are.
func isLetters(text string) bool {
	for i := range len(text) {
		if lower := text[i] | ('a' - 'A'); lower < 'a' || lower > 'z' {
			return alphabet.IsLetters(text) && alphabet.Visible(text) == text
		}
	}
	return text != ""
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(alphabet.Bare(text))
	return unicode.IsUpper(first)
}
