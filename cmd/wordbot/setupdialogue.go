package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/wordbot/wordbot/config"
)

var errUnanswered = errors.New("setup was stopped. It changed no settings but those that it said were saved. Run it again to go on")

// dialogue reads answers from a terminal, or a line each from a pipe.
type dialogue struct {
	terminal *term.Terminal // nil for a pipe
	lines    *bufio.Scanner
}

func newDialogue() *dialogue {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return &dialogue{lines: bufio.NewScanner(os.Stdin)}
	}
	return &dialogue{terminal: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stdout}, "")}
}

// ask returns errUnanswered at the end of the input, at Ctrl-C and when ctx ends.
func (d *dialogue) ask(ctx context.Context, prompt string, secret bool) (string, error) {
	if ctx.Err() != nil {
		return "", errUnanswered
	}
	if d.terminal != nil {
		// The echo is off before the prompt shows, and on again however the question ends.
		input := int(os.Stdin.Fd())
		before, err := term.MakeRaw(input)
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(input, before) }() // it fails only if the terminal is gone
		if width, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
			_ = d.terminal.SetSize(width, height) // it only affects how long lines wrap
		}
	}
	answers := make(chan string, 1)
	go func() {
		defer close(answers)
		if line, ok := d.read(prompt, secret); ok {
			answers <- line
		}
	}()
	select {
	case line, ok := <-answers:
		if ok {
			return config.Tidy(line), nil
		}
	case <-ctx.Done():
	}
	fmt.Print("\r\n")
	return "", errUnanswered
}

func (d *dialogue) read(prompt string, secret bool) (line string, ok bool) {
	var err error
	switch {
	case d.terminal == nil:
		fmt.Print(prompt)
		if ok = d.lines.Scan(); ok {
			fmt.Println()
		}
		return d.lines.Text(), ok
	case secret:
		line, err = d.terminal.ReadPassword(prompt)
	default:
		d.terminal.SetPrompt(prompt)
		line, err = d.terminal.ReadLine()
	}
	return line, err == nil || errors.Is(err, term.ErrPasteIndicator)
}

func isOneOf(answer string, words ...string) bool {
	return slices.Contains(words, strings.ToLower(answer))
}
