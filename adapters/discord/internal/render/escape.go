package render

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

var (
	// afterColon matches what makes an address of a colon, or an emoji such as
	// :smile:, whose second colon may come with the next span.
	afterColon = regexp.MustCompile(`^(//|[\w+-]+:|[A-Za-z]\w*$)`)
	// afterDot matches the rest of an address with no scheme, such as the invite
	// discord.gg/abc.
	afterDot = regexp.MustCompile(`^[A-Za-z]{2,}/`)
)

// text writes s so that it shows as it is.
func (w *writer) text(s string) {
	s = withoutUnseen(s)
	for i, r := range s {
		switch {
		case w.cut:
			return
		case r == '\n':
			w.newLine()
		case isControl(r):
			w.char(' ')
		case r == '@':
			w.markup("@" + gap)
		case r == '.' && afterDot.MatchString(s[i+1:]):
			w.markup(gap + ".")
		case strings.ContainsRune("\\*_~|`[]<", r),
			!w.midLine && strings.ContainsRune("#>-+.", r),
			r == ':' && afterColon.MatchString(s[i+1:]):
			w.markup(`\` + string(r))
		default:
			w.char(r)
			w.midLine = w.midLine || !unicode.IsSpace(r) && !unicode.IsDigit(r)
		}
	}
}

// isolated is [writer.text] for a span that may be a name. One that is written
// from right to left would otherwise reorder the figures beside it.
func (w *writer) isolated(s string) {
	const isolate, endIsolate = "\u2068", "\u2069"
	if strings.ContainsFunc(s, isRightToLeft) {
		w.enclose(isolate, endIsolate, func() { w.text(s) })
	} else {
		w.text(s)
	}
}

func isRightToLeft(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return unicode.IsLetter(r) && (properties.Class() == bidi.R || properties.Class() == bidi.AL)
}

// withoutUnseen drops what shows nothing itself, but turns the text after it
// round or hides a mark at the start of a line. Emoji and some scripts need the
// joiners, so those stay.
func withoutUnseen(s string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff' {
			return -1
		}
		return r
	}, s)
}

func isControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
