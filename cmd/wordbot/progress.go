package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// progress counts a batch's lines on one line of a terminal. A nil one is silent.
type progress struct {
	out          io.Writer
	start, shown time.Time
	lines        int
}

// terminalProgress is nil unless standard error is a terminal. Answers that go
// to a terminal show the progress themselves, and a counter would garble them.
func terminalProgress() *progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) || term.IsTerminal(int(os.Stdout.Fd())) {
		return nil
	}
	return newProgress(os.Stderr)
}

func newProgress(out io.Writer) *progress {
	now := time.Now()
	return &progress{out: out, start: now, shown: now}
}

func (p *progress) advance(lines int) {
	if p == nil {
		return
	}
	p.lines += lines
	if time.Since(p.shown) >= 200*time.Millisecond {
		p.show()
	}
}

func (p *progress) finish() {
	if p != nil {
		p.show()
		fmt.Fprintln(p.out)
	}
}

func (p *progress) show() {
	p.shown = time.Now()
	fmt.Fprintf(p.out, "\rLines answered: %d in %.1f s", p.lines, p.shown.Sub(p.start).Seconds())
}
