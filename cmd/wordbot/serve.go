package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
)

func (a *app) serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Connect to each platform that has tokens",
		Args:  takes(),
		RunE:  func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context()) },
	}
}

func (a *app) chatCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "chat",
		Short: "Play in the terminal, a command a line",
		Args:  takes(),
		RunE:  func(cmd *cobra.Command, _ []string) error { return a.chat(cmd.Context()) },
	}
}

func (a *app) serve(ctx context.Context) error {
	log := a.logger(slog.LevelInfo)
	warn := func(message string) { log.Warn(message) }
	a.warnOfSkippedLines(warn)
	if err := a.problems.Err(); err != nil {
		return err
	}
	var adapters []chat.Adapter
	for _, p := range a.platforms(log) {
		adapters = append(adapters, p)
	}
	if len(adapters) == 0 {
		return errors.New("no platform has a token. " + howToConnect + "\nTo play in this terminal, run: wordbot chat")
	}
	if w := a.settings.Web; w.Addr != "" {
		listener, err := net.Listen("tcp", w.Addr)
		if err != nil {
			return failure(fmt.Errorf("WORDBOT_WEB_ADDR cannot be used: %w", err))
		}
		defer listener.Close()
		a.page = &page{listener: listener, publicURL: w.PublicURL}
	}
	return a.runBot(ctx, bot.Options{Log: log, PublicURL: a.settings.Web.PublicURL}, warn, adapters...)
}

func (a *app) chat(ctx context.Context) error {
	a.warnOfSkippedLines(a.warn)
	if err := a.problems.About("WORDBOT_DATABASE").Err(); err != nil {
		return err
	}
	// The port belongs to the server, which may be running from the same .env.
	a.settings.HTTPAddr = ""
	terminal := console.New(console.Options{In: os.Stdin, Out: os.Stdout, Now: time.Now})
	// Lines from a pipe come faster than any limit for typists.
	return a.runBot(ctx, bot.Options{Log: a.logger(slog.LevelError), NoRateLimit: true}, a.warn, terminal)
}

func (a *app) warnOfSkippedLines(warn func(string)) {
	for _, problem := range a.problems {
		if problem.Warning {
			warn(problem.String())
		}
	}
}

// runBot fills in the options from the settings, and runs until a signal.
func (a *app) runBot(ctx context.Context, o bot.Options, warn func(string), adapters ...chat.Adapter) error {
	log := o.Log
	ctx, stop := untilSignal(ctx)
	defer stop()
	log.Info("starting", "version", versionLine())
	paceCollector(ctx)

	lex, err := a.loadLexicon(warn)
	if err != nil {
		return err
	}
	if a.settings.WordNet != "" {
		if found := upkeep.CheckWordNet(a.settings.WordNet); found.Remedy != "" {
			warn(found.Detail + " " + found.Remedy)
		}
	}
	o.Lexicon, o.Database, o.WordNet = lex, a.settings.Database, a.settings.WordNet
	o.FreeDict = a.settings.FreeDict
	o.Admins, o.ThreadGuesses = a.settings.Admins, a.settings.ThreadGuesses
	if o.Language, err = a.defaultLanguage(); err != nil {
		return err
	}
	b, err := bot.Open(ctx, o, adapters...)
	if err != nil {
		if ctx.Err() != nil {
			return nil // a signal during start-up is a clean stop too
		}
		return failure(err)
	}

	if a.settings.HTTPAddr != "" {
		monitor, err := startMonitor(a.settings.HTTPAddr, b.Monitor(), log)
		if err != nil {
			return failure(errors.Join(err, b.Close()))
		}
		defer monitor.Close()
	}
	stopPage := func() {}
	if a.page != nil {
		if stopPage, err = a.page.start(ctx, b, log); err != nil {
			return failure(errors.Join(err, b.Close()))
		}
	}
	err = b.Run(ctx)
	stopPage()
	err = errors.Join(err, b.Close())
	log.Info("stopped")
	return failure(err)
}
