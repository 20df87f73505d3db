package main

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/config"
)

func TestSecretsNeverReachTheLog(t *testing.T) {
	for _, format := range []string{"text", "json"} {
		settings, _ := config.Load([]string{
			"DISCORD_TOKEN=hush.discord.1", "SLACK_BOT_TOKEN=xoxb-hush-2", "SLACK_APP_TOKEN=xapp-hush-3",
			"WORDBOT_DATABASE=postgres://wordbot:hush@db/wordbot", "WORDBOT_LOG_FORMAT=" + format,
		}, t.TempDir())
		var out strings.Builder
		a := app{settings: settings, hideValues: hidingValues(settings), stderr: redacting(&out, settings.Secrets())}
		defer slog.SetDefault(slog.Default())
		a.logger(slog.LevelInfo).With("token", settings.Slack.AppToken).Info("wordbot failed with "+settings.Discord.Token,
			"error", errors.New("Bearer "+settings.Slack.BotToken), "settings", settings, "dial", "wordbot:hush@db")
		if got := out.String(); strings.Contains(got, "hush") || !strings.Contains(got, "wordbot failed with [redacted]") {
			t.Errorf("%s: %s", format, got)
		}
	}
}
