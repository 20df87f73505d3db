package alphabet

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Visible removes what copying brings along unseen: zero-width spaces, soft
// hyphens, direction marks and the like. Bytes that are not UTF-8 become U+FFFD.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, text)
}

func isInvisible(r rune) bool {
	if r < '\u0300' {
		return r == '\u00ad' // the soft hyphen
	}
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// IsQuote reports whether r is a quotation mark of any language.
func IsQuote(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '"' || r == '\''
	}
	return unicode.Is(unicode.Quotation_Mark, r) || strings.ContainsRune("´′″", r)
}

// IsLineEnd reports whether r ends a line on any system.
func IsLineEnd(r rune) bool {
	return '\n' <= r && r <= '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// IsComma reports whether r is a comma of any script.
func IsComma(r rune) bool { return r == ',' || r == '，' || r == '、' || r == '،' }

// Bare strips the spaces, quotes and chat markup round a piece of text.
func Bare(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || IsQuote(r) || isInvisible(r) || strings.ContainsRune("`*_~", r)
	})
}

// shafts are what an arrow such as -> is drawn with.
const shafts = "-=–—"

// Field is one of the words in a typed list.
type Field struct {
	Text       string
	AfterComma bool
}

// Fields splits text at spaces, commas, semicolons, slashes, bars, brackets and
// arrows. The pieces are [Bare] and not empty.
func Fields(text string) []Field {
	var fields []Field
	afterComma := false
	for text = Visible(text); text != ""; {
		piece, separator, rest := cutField(text)
		if piece = Bare(piece); strings.Trim(piece, shafts) != "" {
			fields = append(fields, Field{piece, afterComma})
			afterComma = false
		}
		afterComma = afterComma || IsComma(separator)
		text = rest
	}
	return fields
}

func cutField(text string) (piece string, separator rune, rest string) {
	for at, r := range text {
		piece, rest = text[:at], text[at+utf8.RuneLen(r):]
		if unicode.IsSpace(r) || IsComma(r) || isArrow(r) || strings.ContainsRune(";/|[](){}", r) {
			return piece, r, rest
		}
		if r == '>' {
			if word := strings.TrimRight(piece, shafts); word != piece || piece == "" {
				return word, r, rest
			}
		}
	}
	return text, 0, ""
}

func isArrow(r rune) bool {
	return '←' <= r && r <= '⇿' || '➔' <= r && r <= '➾' || '⟰' <= r && r <= '⟿' || r == '⮕'
}
