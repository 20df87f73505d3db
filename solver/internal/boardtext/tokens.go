package boardtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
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
	text string // without quotes and backticks
	// lead is all that stands between the token before and this one.
	lead          string
	before, after gap
	// width counts its tiles, and is 0 if it cannot be on a board.
	width int
	// isTile is set if it is one tile among spaced letters, as QU is.
	isTile                  bool
	opensQuote, closesQuote bool
	isRow                   bool // even if it spells a keyword
	beginsList              bool // of words, which has nothing to do with those before
}

// isRun reports whether a token is anything but one tile.
func (t token) isRun() bool { return !t.isTile }

func (t token) inQuotes() bool { return t.opensQuote && t.closesQuote }

func (t token) afterTab() bool { return strings.HasSuffix(t.lead, "\t") }

// is reports whether a token is a keyword.
func (t token) is(keyword string) bool {
	return !t.isRow && len(t.text) >= len(keyword) && strings.EqualFold(strings.Trim(t.text, "*_"), keyword)
}

func gapOf(r rune) (gap, bool) {
	switch {
	case 'A' <= r && r <= 'z':
		return 0, false
	case alphabet.IsLineEnd(r):
		return lineEnd | thenSpace, true
	case unicode.IsSpace(r):
		return thenSpace, true
	case alphabet.IsComma(r):
		return comma, true
	}
	return bar, r == '/' || r == ';' || r == '|'
}

func (rr *reader) tokenize(text string) []token {
	tokens := make([]token, 0, min(len(text)/4+1, 1024))
	var current gap
	start, lastEnd := 0, 0
	for at := 0; at <= len(text); {
		r, size := ' ', 1
		if at < len(text) {
			r, size = utf8.DecodeRuneInString(text[at:])
		}
		if g, isGap := gapOf(r); isGap {
			if t := rr.newToken(text[start:at]); t.text != "" {
				t.before, t.lead = current, text[lastEnd:start]
				tokens, current, lastEnd = append(tokens, t), 0, at
			}
			current, start = current&^thenSpace|g, at+size
			if len(tokens) > 0 {
				tokens[len(tokens)-1].after = current
			}
		}
		at += size
	}
	return tokens
}

func (rr *reader) newToken(raw string) token {
	t := token{text: strings.TrimFunc(raw, isWrapping)}
	if t.text == "" {
		return t
	}
	if len(t.text) < len(raw) {
		first, _ := utf8.DecodeRuneInString(raw)
		last, _ := utf8.DecodeLastRuneInString(raw)
		t.opensQuote, t.closesQuote = alphabet.IsQuote(first), alphabet.IsQuote(last)
	}
	t.width = rr.width(t.text)
	if t.isTile = t.width == 1; !t.isTile {
		_, t.isTile = rr.spacedTile(t)
	}
	return t
}

func isWrapping(r rune) bool { return r == '`' || r == '~' || alphabet.IsQuote(r) }

func splitAt(tokens []token, separator gap) [][]token {
	segments := make([][]token, 0, min(len(tokens), 8))
	start := 0
	for i := 1; i <= len(tokens); i++ {
		if i == len(tokens) || tokens[i].before&separator != 0 {
			segments, start = append(segments, tokens[start:i]), i
		}
	}
	return segments
}

// countCharacters leaves out gaps and quotes.
func countCharacters(text string) (n int) {
	for _, r := range text {
		if _, isGap := gapOf(r); !isGap && !isWrapping(r) {
			n++
		}
	}
	return n
}
