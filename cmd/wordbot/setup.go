package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/caarlos0/env/v11"
	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/discord"
	"github.com/wordbot/wordbot/config"
)

// setup is one run of `wordbot setup`.
type setup struct {
	discord, slack, hosted, service, noOpen bool

	user *dialogue
	file config.File
	// values holds the settings as they will be, and unsaved those that the file lacks so far.
	values, unsaved map[string]string
	// lastSteps are shown at the end.
	lastSteps []string
	// application is Discord's, and invite is the link that adds it to a server.
	application *discord.Adapter
	invite      string
}

func setupCommand() *cobra.Command {
	var s setup
	command := &cobra.Command{
		Use:       "setup [discord] [slack]",
		Short:     "Connect Discord or Slack step by step, and start the bot",
		Example:   "  wordbot setup\n  wordbot setup slack\n  wordbot setup --hosted discord slack",
		ValidArgs: []string{"discord", "slack"},
		RunE: func(cmd *cobra.Command, args []string) error {
			// Cobra's own check would repeat the argument, which may be a token.
			if slices.ContainsFunc(args, func(arg string) bool { return !slices.Contains(cmd.ValidArgs, arg) }) {
				return errors.New("usage: wordbot setup [discord] [slack]. It asks for the tokens")
			}
			s.discord, s.slack = slices.Contains(args, "discord"), slices.Contains(args, "slack")
			return s.run(cmd.Context())
		},
	}
	command.Flags().BoolVar(&s.hosted, "hosted", false, "let anybody add the bot from a web page, at a public address")
	command.Flags().BoolVar(&s.service, "service", isPackaged() && os.Geteuid() == 0, "set up the systemd service, in "+serviceSettings+"; on for root with the package")
	command.Flags().BoolVar(&s.noOpen, "no-open", false, "print the links without opening a browser")
	return command
}

func (s *setup) run(ctx context.Context) error {
	if err := s.readSettings(); err != nil {
		return err
	}
	s.user = newDialogue()
	if err := s.interview(ctx); err != nil {
		return failure(err)
	}
	return s.finish(ctx)
}

// readSettings finds what would stop setup, before anybody fetches a token.
func (s *setup) readSettings() error {
	s.file, s.unsaved = config.FileIn("."), map[string]string{}
	environment := env.ToMap(os.Environ())
	if s.service {
		if _, _, err := serviceUser(); err != nil {
			return err
		}
		// The service does not see this shell's variables, and root should run no browser.
		s.file, environment, s.noOpen = serviceSettings, nil, true
	} else if isPackaged() {
		fmt.Println("This sets up a bot in this folder. For the service, which starts with the machine, run: sudo wordbot setup")
	}
	values, ofFile := s.file.Values(environment)
	maps.Copy(values, environment)
	s.values = values
	settings, problems := config.Parse(values)
	s.hosted = s.hosted || settings.Slack.OAuth.IsOn()
	// With a faulty address, a token would go to the default one.
	return errors.Join(
		append(ofFile, problems...).About(filepath.Base(string(s.file)), "DISCORD_API_URL", "SLACK_API_URL", "SLACK_COMMAND_PREFIX", "WORDBOT_THREAD_GUESSES").Err(),
		failure(s.file.CheckWritable()))
}

// interview saves each platform's settings together, since half of them would stop the bot.
func (s *setup) interview(ctx context.Context) error {
	ctx, stop := untilSignal(ctx)
	defer stop()
	err := s.choose(ctx)
	if err == nil && s.hosted {
		err = s.askAddress(ctx)
	}
	if err == nil && s.discord {
		err = s.connectDiscord(ctx)
	}
	if err == nil && s.discord {
		err = s.offerActivity(ctx)
	}
	if err == nil && s.slack {
		err = s.connectSlack(ctx)
	}
	return err
}

func (s *setup) choose(ctx context.Context) error {
	for !s.discord && !s.slack {
		fmt.Println("Where is Wordbot to play?\n  1  Discord\n  2  Slack\n  3  Both")
		if !s.hosted {
			fmt.Println("  4  Wherever anybody adds it from my web page. This needs a public address")
		}
		answer, err := s.user.ask(ctx, "Type a number: ", false)
		if err != nil {
			return err
		}
		s.discord, s.slack = isOneOf(answer, "1", "discord", "3", "both"), isOneOf(answer, "2", "slack", "3", "both")
		s.hosted = s.hosted || isOneOf(answer, "4", "hosted")
	}
	return nil
}

func (s *setup) set(name, value string) { s.values[name], s.unsaved[name] = value, value }

func (s *setup) save() error {
	if err := s.file.Save(s.unsaved); err != nil {
		return err
	}
	path, _ := filepath.Abs(string(s.file))
	fmt.Printf("Saved in %s, which only its owner can read.\n", path)
	for _, name := range slices.Sorted(maps.Keys(s.unsaved)) {
		if value, set := os.LookupEnv(name); set && !s.service && config.Tidy(value) != s.unsaved[name] {
			fmt.Printf("%s is also set in the environment, which wins over the file. This run ignores that. Unset it before the next.\n", name)
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	clear(s.unsaved)
	return nil
}

// show prints a link, and opens it if it may.
func (s *setup) show(link string) {
	fmt.Printf("\n%s\n\n", link)
	if !s.noOpen {
		_ = openBrowser(link) // on a machine with no desktop, the printed link serves
	}
}
