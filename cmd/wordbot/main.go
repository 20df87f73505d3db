// Wordbot brings word ladders and letter grids to Discord, Slack and the terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	_ "time/tzdata" // schedules name time zones, which Windows and bare containers lack

	"github.com/spf13/cobra"
)

// The exit statuses, besides 0.
const (
	statusFailed   = 1 // something was not found, or did not work
	statusBadInput = 2 // the arguments, the text or the settings are wrong
)

// errReported ends the program with statusFailed once the output has said why.
var errReported = errors.New("already reported")

// failureError marks an error that is no fault of the input. Any other error,
// cobra's own included, ends the program with statusBadInput.
type failureError struct{ error }

func failure(err error) error {
	if err == nil {
		return nil
	}
	return failureError{err}
}

func main() {
	abortOnCrash()
	os.Exit(run())
}

func run() int {
	app := newApp()
	err := app.rootCommand().ExecuteContext(context.Background())
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return statusFailed
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(app.stderr, "wordbot:", line)
	}
	if errors.As(err, new(failureError)) {
		return statusFailed
	}
	return statusBadInput
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "wordbot",
		Short: "Word ladders and letter grids for Discord, Slack and the terminal",
		Long: "Word ladders and letter grids for Discord, Slack and the terminal.\n\n" +
			"With no command, Wordbot serves if a token is set, and otherwise opens the console.\n" +
			"Settings come from the environment, then from .env in the working folder.",
		Example:       "  wordbot ladder cold warm\n  wordbot grid ABCE/SFCS/ADEE ABCCED",
		Version:       versionLine(),
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// A setting that could not be read may have been a token.
			if a.settings.HasPlatform() || a.problems.Err() != nil {
				return a.serve(cmd.Context())
			}
			return a.chat(cmd.Context())
		},
	}
	root.SetErr(a.stderr)
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w. See %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(
		a.serveCommand(), a.chatCommand(), a.webCommand(), a.ladderCommand(), a.gridCommand(), a.themeCommand(), a.puzzlesCommand(),
		a.manifestCommand(), a.doctorCommand(), a.backupCommand(), a.copyDatabaseCommand(),
		a.groupsCommand(), setupCommand(), serviceCommand(), licensesCommand(), versionCommand(),
	)
	return root
}

// takes checks that a command has one argument for each of names.
func takes(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != len(names) {
			return errors.New(strings.Join(append([]string{"usage:", cmd.CommandPath()}, names...), " "))
		}
		return nil
	}
}
