package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/discord"
	"github.com/wordbot/wordbot/adapters/slack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

const howToConnect = "Run `wordbot setup`. Or set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in the environment or in .env."

// platform is an adapter that can check its own set-up. The names of its
// settings start with its [chat.Platform].
type platform interface {
	chat.Adapter
	Diagnose(ctx context.Context) []chat.Finding
	DiagnoseChannel(ctx context.Context, channel chat.ID) []chat.Finding
}

func (a *app) discordOptions(log *slog.Logger) discord.Options {
	d := a.settings.Discord
	return discord.Options{
		Token: d.Token, ClientSecret: d.ClientSecret, APIURL: d.APIURL, ThreadGuesses: a.settings.ThreadGuesses,
		ShardCount: d.ShardCount, Replica: d.Replica, Replicas: d.Replicas, Log: log,
		PublicURL: a.settings.Web.PublicURL, Language: a.settings.DefaultLanguage,
	}
}

// platforms returns an adapter for each platform that has a token.
func (a *app) platforms(log *slog.Logger) []platform {
	var platforms []platform
	if a.settings.Discord.Token != "" {
		platforms = append(platforms, discord.New(a.discordOptions(log)))
	}
	if a.settings.Slack.OAuth.IsOn() {
		platforms = append(platforms, slack.NewHosted(a.slackOptions(log)))
	} else if a.settings.Slack.BotToken != "" {
		platforms = append(platforms, slack.New(a.slackOptions(log)))
	}
	return platforms
}

func (a *app) slackOptions(log *slog.Logger) slack.Options {
	s := a.settings.Slack
	return slack.Options{
		BotToken: s.BotToken, AppToken: s.AppToken, Hosted: s.OAuth.IsOn(), OAuth: slack.OAuth(s.OAuth), APIURL: s.APIURL,
		CommandPrefix: s.CommandPrefix, ThreadGuesses: a.settings.ThreadGuesses, PublicURL: a.settings.Web.PublicURL, Log: log,
	}
}

func (a *app) manifestCommand() *cobra.Command {
	var hosted bool
	command := &cobra.Command{
		Use:   "manifest",
		Short: "Print the Slack app manifest to paste",
		Args:  takes(),
		RunE: func(*cobra.Command, []string) error {
			if err := a.problems.About("SLACK_COMMAND_PREFIX", "WORDBOT_THREAD_GUESSES").Err(); err != nil {
				return err
			}
			o := a.slackOptions(nil)
			o.Hosted = o.Hosted || hosted
			if o.Hosted && o.PublicURL == "" {
				return cmp.Or(a.problems.About("WORDBOT_PUBLIC_URL", "WORDBOT_WEB_ADDR").Err(),
					errors.New("a hosted app's manifest holds its address, so set WORDBOT_PUBLIC_URL and WORDBOT_WEB_ADDR first"))
			}
			manifest, err := slack.Manifest(bot.Commands(), o)
			if err != nil {
				return err
			}
			_, err = fmt.Println(strings.TrimSpace(string(manifest)))
			return failure(err)
		},
	}
	command.Flags().BoolVar(&hosted, "hosted", false, "for an app that any workspace can install, before it has a SLACK_CLIENT_ID")
	return command
}
