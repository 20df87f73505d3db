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
	// completions returns whole lines that the start of one may become.
	completions func(start string) []string
}

func openEditor(keyboard int, in io.Reader, out io.Writer, s *screen, completions func(string) []string) (*editor, error) {
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return nil, err
	}
	both := struct {
		io.Reader
		io.Writer
	}{in, out}
	e := &editor{line: term.NewTerminal(both, ""), keyboard: keyboard, cooked: cooked, screen: s, completions: completions}
	e.line.AutoCompleteCallback = e.intercept
	s.writeThrough(e.line)
	return e, nil
}

func (e *editor) readLine(prompt string) (string, error) {
	e.followWindow()
	e.line.SetPrompt(styleOf(e.screen.device).paint(bold, prompt))
	return e.line.ReadLine()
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
	_, _ = io.WriteString(e.screen.device, "\r\x1b[K")
	_ = term.Restore(e.keyboard, e.cooked)
}
