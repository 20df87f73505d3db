package console

import (
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"github.com/wordbot/wordbot/adapters/internal/textform"
)

// look is the parameters of an ANSI graphics sequence.
type look string

// None is a shade of yellow or blue, which vanish on light or dark themes.
const (
	bold    look = "1"
	faint   look = "2"
	changed look = "1;4;35"
	typed   look = "36"
	primary look = "1;32"
)

// style is what an output device can show. The zero value is plain text.
type style struct {
	colour bool
	width  int // 0 if lines may be of any length
}

func styleOf(out io.Writer) style {
	file, _ := out.(*os.File)
	fd, ok := terminalOf(file)
	if !ok {
		return style{}
	}
	width, _, _ := term.GetSize(fd) // 0 if unknown
	return style{colour: os.Getenv("NO_COLOR") == "", width: max(width, 0)}
}

// terminalOf returns a file's descriptor if it is a terminal that
// understands escape sequences.
func terminalOf(file *os.File) (fd int, ok bool) {
	if file == nil || os.Getenv("TERM") == "dumb" {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}

// paint gives a look to text that is already printable.
func (s style) paint(l look, text string) string {
	if !s.colour || text == "" {
		return text
	}
	return "\x1b[" + string(l) + "m" + text + "\x1b[0m"
}

// printable replaces whatever could move the cursor, command the terminal or
// reorder a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// printableLines is printable for text that may hold line breaks.
func printableLines(text string) string { return mapLines(text, printable) }

func mapLines(text string, change func(line string) string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = change(line)
	}
	return strings.Join(lines, "\n")
}

// visibleWidth returns the columns that painted text fills.
func visibleWidth(text string) int {
	width := 0
	for text != "" {
		shown, sequence, _ := strings.Cut(text, "\x1b")
		_, text, _ = strings.Cut(sequence, "m")
		width += textform.Width(shown)
	}
	return width
}

// flow joins pieces with a gap, or with a line break where the next won't fit.
func (s style) flow(pieces []string, gap string) string {
	var text strings.Builder
	column := 0
	for i, piece := range pieces {
		width := visibleWidth(piece)
		switch {
		case i == 0:
		case s.width > 0 && column+len(gap)+width > s.width:
			text.WriteString("\n")
			column = 0
		default:
			text.WriteString(gap)
			column += len(gap)
		}
		text.WriteString(piece)
		column += width
	}
	return text.String()
}

// wrap breaks a paragraph between words.
func (s style) wrap(text string) string {
	return mapLines(text, func(line string) string { return s.flow(strings.Split(line, " "), " ") })
}
