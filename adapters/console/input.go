package console

import (
	"bufio"
	"cmp"
	"io"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/textfile"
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
type script struct{ lines *bufio.Scanner }

func newScript(in io.Reader) script { return script{textfile.Lines(in, maxLineBytes)} }

func (s script) readLine(string) (string, error) {
	if !s.lines.Scan() {
		return "", cmp.Or(s.lines.Err(), io.EOF)
	}
	return s.lines.Text(), nil
}

func (script) pause() func() { return func() {} }
func (script) close()        {}
