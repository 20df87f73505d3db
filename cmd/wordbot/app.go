package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/wordbot/wordbot/config"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// app is what the commands share. Each looks only at the problems of the
// settings that it uses, so a wrong token never stops a solver.
type app struct {
	settings config.Settings
	problems config.Problems
	stderr   io.Writer // with the secrets taken out
	page     *page     // nil unless the web page is served
}

func newApp() *app {
	settings, problems := config.Load(os.Environ(), ".")
	return &app{settings: settings, problems: problems, stderr: redacting(os.Stderr, settings.Secrets())}
}

func (a *app) warn(message string) { fmt.Fprintln(a.stderr, "wordbot: warning:", message) }

// loadLexicon loads the dictionary of the settings, and hands on its warnings.
func (a *app) loadLexicon(warn func(string)) (*lexicon.Lexicon, error) {
	// An unreadable file may have named another dictionary.
	for _, unreadable := range a.problems.About(".env", ".env.txt") {
		warn(unreadable.String())
	}
	used := a.problems.About("WORDBOT_WORDS", "WORDBOT_EVERYDAY_WORDS", "WORDBOT_LANGUAGE", "WORDBOT_WORDS_ENCODING", "WORDBOT_SAME_LETTERS")
	if err := used.Err(); err != nil {
		return nil, err
	}
	lex, warnings, err := lexicon.Load(lexicon.Source(a.settings.Dictionary))
	for _, warning := range warnings {
		warn(warning)
	}
	return lex, err
}

// untilSignal returns a context that ends at an interrupt or SIGTERM. A second
// signal ends the process at once.
func untilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
