package console

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordbot/wordbot/bot/chat"
)

// input is a source of lines.
type input interface {
	// readLine returns [io.EOF] when there are no more.
	readLine(prompt string) (string, error)
	// pause lets Ctrl-C interrupt the process while no line is being read.
	pause() (resume func())
	close()
}

// maxLineBytes is well over the longest command, so a line that is cut here is
// still refused as too long.
const maxLineBytes = 8 * chat.MaxText

// script is input from a pipe or a file. It shows no prompt.
type script struct{ lines *bufio.Reader }

func newScript(in io.Reader) script {
	// Windows tools write a byte order mark, and often UTF-16.
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	return script{bufio.NewReaderSize(decoded, maxLineBytes)}
}

func (s script) readLine(string) (string, error) {
	start, more, err := s.lines.ReadLine()
	line := string(start)
	for more {
		// An error here comes again with the next line.
		_, more, _ = s.lines.ReadLine()
	}
	return line, err
}

func (script) pause() func() { return func() {} }
func (script) close()        {}
