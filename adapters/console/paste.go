package console

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
	// These stand in the edited line for a paste's line ends and tabs.
	lineMark, tabMark = "↵", "⇥"
)

// pasteReader keeps a paste on one line, where the editor would take each of
// its line ends for the Enter key. So a board can be pasted row by row.
type pasteReader struct {
	keyboard io.Reader
	ready    bytes.Buffer
	recent   [len(pasteStart)]byte
	pasting  bool
}

func (p *pasteReader) Read(out []byte) (int, error) {
	for p.ready.Len() == 0 {
		n, err := p.keyboard.Read(out)
		if n == 0 {
			return 0, err
		}
		for _, key := range out[:n] {
			p.take(key)
		}
	}
	return p.ready.Read(out)
}

func (p *pasteReader) take(key byte) {
	const last = len(p.recent) - 1
	afterCR := p.recent[last] == '\r'
	copy(p.recent[:], p.recent[1:])
	p.recent[last] = key

	switch {
	case !p.pasting:
		p.ready.WriteByte(key)
		p.pasting = string(p.recent[:]) == pasteStart
	case key == '\n' && afterCR:
	case key == '\r' || key == '\n':
		p.ready.WriteString(lineMark)
	case key == '\t':
		p.ready.WriteString(tabMark)
	case key >= ' ' || key == pasteEnd[0]:
		p.ready.WriteByte(key)
		p.pasting = string(p.recent[:]) != pasteEnd
	}
}

// isRow reports whether a line that starts with # is a row with a hole, and not a
// comment. It is if it goes on a board, and no longer word follows the # alone.
func isRow(line, above string) bool {
	command, _ := chat.SplitCommand(above)
	fields := strings.Fields(line)
	isProse := strings.Trim(fields[0], "#") == "" && len(fields) > 1 && utf8.RuneCountInString(fields[1]) > 2
	return (command == "grid" || command == "play") && !isProse
}

// splitPaste returns the commands in an edited line, of which there is at least
// one. A pasted line goes on the command above it unless it starts with / or is a comment.
func splitPaste(edited string) []string {
	var commands []string
	for line := range strings.SplitSeq(strings.ReplaceAll(edited, tabMark, "\t"), lineMark) {
		start, last := strings.TrimSpace(line), len(commands)-1
		if last < 0 || strings.HasPrefix(start, "/") || isComment(commands[last]) || isComment(start) && !isRow(start, commands[last]) {
			commands = append(commands, line)
		} else {
			commands[last] += "\n" + line
		}
	}
	return commands
}
