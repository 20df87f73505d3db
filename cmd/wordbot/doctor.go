package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
	"github.com/wordbot/wordbot/config"
)

// checkTimeout keeps one silent server from holding up the other checks.
const checkTimeout = 30 * time.Second

func (a *app) doctorCommand() *cobra.Command {
	var named string
	command := &cobra.Command{
		Use:     "doctor",
		Short:   "Check the settings, tokens, database, ports and dictionary",
		Example: "  wordbot doctor\n  wordbot doctor --channel C0123456789",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			var channel chat.ID
			if cmd.Flags().Changed("channel") {
				if channel, err = parseChannel(named); err != nil {
					return err
				}
			}
			return a.doctor(cmd.Context(), channel)
		},
	}
	command.Flags().StringVar(&named, "channel", "", "also post, edit, find and delete a test message in the channel with this `ID` or link")
	return command
}

// doctor tries the channel too, unless that is empty.
func (a *app) doctor(ctx context.Context, channel chat.ID) error {
	r := report{out: redacting(os.Stdout, a.settings.Secrets()), hideValues: a.hideValues}
	a.checkSettings(&r)
	var usable []platform
	for _, p := range a.platforms(a.logger(slog.LevelError)) {
		// A token in the wrong variable must not be sent to the wrong company.
		if !a.hasProblem(strings.ToUpper(string(p.Platform())) + "_") {
			usable = append(usable, p)
			r.add(withinTimeout(ctx, p.Diagnose)...)
		}
	}
	if !a.hasProblem("WORDBOT_DATABASE") {
		r.add(withinTimeout(ctx, func(ctx context.Context) chat.Finding { return upkeep.CheckDatabase(ctx, a.settings.Database) }))
	}
	a.checkApplications(ctx, &r, usable)
	a.checkDictionary(ctx, &r)
	r.add(upkeep.CheckWordNet(a.settings.WordNet))
	r.add(upkeep.CheckFreeDict(a.settings.FreeDict))
	a.checkPorts(ctx, &r)
	if channel != "" {
		r.add(checkChannel(ctx, usable, channel)...)
	}

	if r.failures > 0 {
		fmt.Fprintln(r.out, "\nChecks that failed:", r.failures)
		return errReported
	}
	fmt.Fprintln(r.out, "\nAll is well.")
	return nil
}

func (a *app) checkSettings(r *report) {
	for _, p := range a.problems {
		if p.Warning {
			r.line("warn", p.Subject, p.Detail+".", p.Remedy)
		} else {
			r.add(chat.Finding{Subject: p.Subject, Detail: p.Detail + ".", Remedy: p.Remedy})
		}
	}
	if len(a.problems) == 0 {
		r.add(chat.Finding{Subject: "Settings", Detail: "All are well formed."})
	}
	if !a.settings.HasPlatform() {
		r.line("warn", "Platforms", "No token is set, so only the console will work.", howToConnect)
	}
}

func (a *app) checkDictionary(ctx context.Context, r *report) {
	lex, err := a.loadLexicon(func(warning string) { r.line("warn", "Dictionary", warning, "") })
	if err != nil {
		for fault := range strings.SplitSeq(err.Error(), "\n") {
			r.add(chat.Finding{Subject: "Dictionary", Detail: fault, Remedy: "Mend that, name a text file with one word a line, or leave the variable out for the built-in English list."})
		}
		return
	}
	r.add(withinTimeout(ctx, func(ctx context.Context) chat.Finding { return upkeep.CheckDictionary(ctx, lex) }))
}

func checkChannel(ctx context.Context, usable []platform, channel chat.ID) []chat.Finding {
	i := slices.IndexFunc(usable, func(p platform) bool { return p.Platform() == channel.Platform() })
	if i < 0 {
		return []chat.Finding{{
			Subject: "Channel " + channel.Native(), Remedy: howToConnect,
			Detail: fmt.Sprintf("It was not tried, since the %s_ settings that it needs are missing or wrong.", strings.ToUpper(string(channel.Platform()))),
		}}
	}
	// After an interrupt, the test message is still deleted.
	ctx, stop := untilSignal(ctx)
	defer stop()
	return withinTimeout(ctx, func(ctx context.Context) []chat.Finding { return usable[i].DiagnoseChannel(ctx, channel) })
}

func (a *app) hasProblem(prefix string) bool {
	return slices.ContainsFunc(a.problems, func(p config.Problem) bool { return strings.HasPrefix(p.Subject, prefix) })
}

func withinTimeout[T any](ctx context.Context, check func(context.Context) T) T {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout+leeway)
	defer cancel()
	return check(ctx)
}

// report prints findings as they come.
type report struct {
	out        io.Writer
	hideValues func(string) string
	failures   int
}

func (r *report) add(findings ...chat.Finding) {
	for _, f := range findings {
		verdict := "ok"
		if f.Remedy != "" {
			verdict, f.Detail = "FAIL", r.hideValues(f.Detail)
			r.failures++
		}
		r.line(verdict, f.Subject, f.Detail, f.Remedy)
	}
}

func (r *report) line(verdict, subject, detail, remedy string) {
	fmt.Fprintf(r.out, "%-5s %s: %s\n", verdict, subject, detail)
	if remedy != "" {
		fmt.Fprintf(r.out, "      → %s\n", remedy)
	}
}
