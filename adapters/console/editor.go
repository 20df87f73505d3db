package console

import (
	"io"
	"strings"
	"unicode"

	"golang.org/x/term"

	"github.com/wordbot/wordbot/bot/chat"
)

// editor is input from a terminal, with line editing, history and completion.
// While it is open, the screen writes above the line that is being typed.
type editor struct {
	line     *term.Terminal
	keyboard int
	cooked   *term.State
	screen   *screen
	// entered holds the commands of a paste that have yet to be read.
	entered []string
	// completions returns whole lines that the start of one may become.
	completions func(start string) []string
}

func newEditor(in io.Reader, out io.Writer, s *screen, completions func(string) []string) *editor {
	both := struct {
		io.Reader
		io.Writer
	}{&pasteReader{keyboard: in}, out}
	e := &editor{line: term.NewTerminal(both, ""), screen: s, completions: completions}
	e.line.AutoCompleteCallback = e.intercept
	return e
}

// open takes over the terminal.
func (e *editor) open(keyboard int) (err error) {
	if e.cooked, err = term.MakeRaw(keyboard); err != nil {
		return err
	}
	e.keyboard = keyboard
	e.line.SetBracketedPasteMode(true)
	e.screen.writeThrough(e.line)
	return nil
}

func (e *editor) readLine(prompt string) (string, error) {
	if len(e.entered) == 0 {
		e.followWindow()
		e.line.SetPrompt(styleOf(e.screen.device).paint(bold, prompt))
		edited, err := e.line.ReadLine()
		if err != nil {
			return "", err
		}
		e.entered = splitPaste(edited)
	}
	command := e.entered[0]
	e.entered = e.entered[1:]
	return command, nil
}

// followWindow stands in for a signal of resizing, which not every system has.
func (e *editor) followWindow() {
	if width := styleOf(e.screen.device).width; width > 0 {
		_ = e.line.SetSize(width, 0) // the next write fails too, and is reported
	}
}

// intercept sees each key that is not one for editing.
func (e *editor) intercept(line string, cursor int, key rune) (newLine string, newCursor int, handled bool) {
	e.followWindow()
	if key != '\t' {
		return line, cursor, unicode.IsControl(key)
	}
	start, choices := complete(line[:cursor], e.completions(line[:cursor]))
	if len(choices) > 0 {
		e.screen.show(message{blocks: []chat.Block{chat.Note{chat.Plain(strings.Join(choices, "   "))}}})
	}
	return start + line[cursor:], len(start), true
}

// A terminal that refuses a change of mode is gone, which the next read reports.
func (e *editor) pause() (resume func()) {
	_ = term.Restore(e.keyboard, e.cooked)
	return func() { _, _ = term.MakeRaw(e.keyboard) }
}

// close wipes the prompt, and leaves the terminal as it was found.
func (e *editor) close() {
	e.screen.writeThrough(e.screen.device)
	e.line.SetBracketedPasteMode(false)
	_, _ = io.WriteString(e.screen.device, "\r\x1b[K")
	_ = term.Restore(e.keyboard, e.cooked)
}
