package grid

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
)

// gap says what stands between two tokens.
type gap uint8

const (
	comma     gap = 1 << iota
	bar           // a slash, a semicolon or a vertical bar
	lineEnd       // also counts as a space
	thenSpace     // a space comes last
)

// separators are the gaps that are more than a space.
const separators = comma | bar | lineEnd

// isTight reports whether a gap is a bar with the next token right behind it.
func (g gap) isTight() bool { return g&(bar|lineEnd|thenSpace) == bar }

// token is a run of text without spaces or separators.
type token struct {
	text          string // without quotes and markup
	inQuotes      bool
	before, after gap
	afterTab      bool // a tab comes right before it
	isRow         bool // even if it spells a keyword
}

func (t token) keyword() string {
	if t.isRow {
		return ""
	}
	return command.Keyword(t.text)
}

func gapOf(r rune) (gap, bool) {
	switch {
	case alphabet.IsLineEnd(r):
		return lineEnd | thenSpace, true
	case unicode.IsSpace(r):
		return thenSpace, true
	case alphabet.IsComma(r):
		return comma, true
	}
	return bar, strings.ContainsRune("/;|", r)
}

func tokenize(text string) []token {
	var tokens []token
	var current gap
	start := 0
	for at, r := range text + " " {
		g, isGap := gapOf(r)
		if !isGap {
			continue
		}
		if raw := text[start:at]; alphabet.Bare(raw) != "" {
			ends := []rune(raw)
			inQuotes := alphabet.IsQuote(ends[0]) && alphabet.IsQuote(ends[len(ends)-1])
			tokens = append(tokens, token{text: alphabet.Bare(raw), inQuotes: inQuotes, before: current, afterTab: strings.HasSuffix(text[:start], "\t")})
			current = 0
		}
		current, start = current&^thenSpace|g, at+len(string(r))
		if len(tokens) > 0 {
			tokens[len(tokens)-1].after = current
		}
	}
	return tokens
}

// texts returns the words that tokens hold, without any brackets round them.
func texts(tokens []token) []string {
	var words []string
	for _, t := range tokens {
		for _, field := range alphabet.Fields(t.text) {
			words = append(words, field.Text)
		}
	}
	return words
}

var (
	// The name of a language after a code fence could be a row, so only these go.
	fenceLanguage = regexp.MustCompile("```(?:[a-z]+\\s*(\\[\\s*[^\\pL\\s])|(?:text|txt|plain|plaintext|csv|tsv|md|markdown|json|js|python|py)(\r?\n))")
	// A board copied from a programming exercise comes with the names of variables.
	variableName = regexp.MustCompile(`(?i)\b(?:board|grid|words?)\s*=`)
)

// unwrap removes what may be pasted along with a board.
func unwrap(text string) string {
	text = alphabet.Visible(text)
	if strings.Contains(text, "```") {
		text = fenceLanguage.ReplaceAllString(text, " $1$2")
		text = strings.ReplaceAll(text, "```", " ")
	}
	if strings.Contains(text, "=") {
		text = variableName.ReplaceAllString(text, " ")
	}
	return strings.TrimSpace(text)
}
