package main

import (
	"context"
	"errors"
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
	warnings []string  // those given so far, also without secrets
	// hideValues puts the names of settings in place of their values, in the words of a fault.
	hideValues func(string) string
	page       *page // nil unless the web page is served
}

func newApp() *app {
	settings, problems := config.Load(os.Environ(), ".")
	problems = append(problems, checkLanguages(&settings)...)
	return &app{settings: settings, problems: problems, stderr: redacting(os.Stderr, settings.Secrets()), hideValues: hidingValues(settings)}
}

// warn tells the person, and keeps the message for the doubts of a JSON answer.
func (a *app) warn(message string) {
	a.warnings = append(a.warnings, redactions(a.settings.Secrets()).Replace(message))
	fmt.Fprintln(a.stderr, "wordbot: warning:", message)
}

// dictionaryVariables are the settings that every command with a dictionary uses.
var dictionaryVariables = []string{"WORDBOT_WORDS", "WORDBOT_EVERYDAY_WORDS", "WORDBOT_LANGUAGE", "WORDBOT_WORDS_ENCODING", "WORDBOT_WORDS_COLUMN", "WORDBOT_SAME_LETTERS"}

// loadLexicon loads the dictionary of the settings, and hands on its warnings.
func (a *app) loadLexicon(warn func(string)) (*lexicon.Lexicon, error) {
	lex, warnings, err := lexicon.Load(lexicon.Source(a.settings.Dictionary))
	for _, warning := range warnings {
		warn(a.hideValues(warning))
	}
	return lex, a.withoutValues(err)
}

func (a *app) withoutValues(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(a.hideValues(err.Error()))
}

// untilSignal returns a context that ends at an interrupt or SIGTERM. A second
// signal ends the process at once.
func untilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
