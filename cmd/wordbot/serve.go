package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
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
	var adapters []chat.Adapter
	for _, p := range a.platforms(log) {
		adapters = append(adapters, p)
	}
	faults := a.problems.Err()
	if faults == nil && len(adapters) == 0 {
		faults = errors.New("no platform has a token. " + howToConnect + "\nTo play in this terminal, run: wordbot chat")
	}
	return a.runBot(ctx, bot.Options{Log: log, PublicURL: a.settings.Web.PublicURL}, faults, warn, adapters...)
}

func (a *app) chat(ctx context.Context) error {
	terminal := console.New(console.Options{In: os.Stdin, Out: os.Stdout, Now: time.Now})
	// Lines from a pipe come faster than any limit for typists.
	return a.runLocally(ctx, bot.Options{Scripted: true}, terminal)
}

// runLocally runs the bot for the person at the terminal, so a fault in a platform's settings does not stop it.
func (a *app) runLocally(ctx context.Context, o bot.Options, terminal chat.Adapter) error {
	// The ports belong to the server, which may be running from the same .env.
	a.settings.HTTPAddr, a.settings.Web.Addr = "", ""
	a.warnOfUnreadableFile()
	o.Log, o.Occasional = a.logger(slog.LevelError), true
	used := a.problems.About(append([]string{"WORDBOT_DATABASE", "WORDBOT_DEFAULT_LANGUAGE"}, dictionaryVariables...)...)
	return a.runBot(ctx, o, used.Err(), a.warn, terminal)
}

// leeway is [bot.Options.Leeway], and is added to the limits on doctor's checks. Only the tests set it.
var leeway time.Duration

// runBot fills in the options from the settings, and runs until a signal. If it
// cannot start, it reports the faults that it was given and all that it finds.
func (a *app) runBot(ctx context.Context, o bot.Options, faults error, warn func(string), adapters ...chat.Adapter) error {
	log, s := o.Log, a.settings
	ctx, stop := untilSignal(ctx)
	defer stop()
	a.warnOfSettings(warn)

	lex, lexiconErr := a.loadLexicon(warn)
	ownPages, pagesErr := a.readOwnPages()
	monitor, monitorErr := listen(ctx, "WORDBOT_HTTP_ADDR", s.HTTPAddr)
	web, webErr := listen(ctx, "WORDBOT_WEB_ADDR", s.Web.Addr)
	unusable := a.withoutValues(errors.Join(monitorErr, webErr))
	if faults = errors.Join(faults, lexiconErr, pagesErr); faults != nil {
		return errors.Join(faults, unusable, a.databaseFault(ctx))
	} else if unusable != nil {
		return failure(errors.Join(unusable, a.databaseFault(ctx)))
	}
	if web != nil {
		a.page = &page{listener: web, options: a.webOptions(adapters)}
		a.page.options.OwnPages = ownPages
	}

	log.Info("starting", "version", versionLine())
	paceCollector(ctx, botPercent)
	o.Lexicon, o.Language, o.Database, o.WordNet, o.FreeDict = lex, s.DefaultLanguage, s.Database, s.WordNet, s.FreeDict
	o.Admins, o.ThreadGuesses, o.Adopt, o.Contact = s.Admins, s.ThreadGuesses, s.Adopt, s.Web.Contact
	o.Leeway = leeway
	b, err := bot.Open(ctx, o, adapters...)
	if err != nil {
		if ctx.Err() != nil {
			return nil // a signal during start-up is a clean stop too
		}
		if bot.IsMismatch(err) {
			return a.withoutValues(err)
		}
		return failure(a.withoutValues(withRemedy(err)))
	}
	if monitor != nil {
		defer startMonitor(monitor, b.Monitor(), log).Close()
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
	if bot.IsMismatch(err) {
		return a.withoutValues(err)
	}
	return failure(a.withoutValues(err))
}
