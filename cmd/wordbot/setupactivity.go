package main

import (
	"context"
	"fmt"

	"github.com/wordbot/wordbot/adapters/discord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/config"
)

// offerActivity asks for the client secret, if there is a public address for Discord to frame.
func (s *setup) offerActivity(ctx context.Context) error {
	const variable = "DISCORD_CLIENT_SECRET"
	if s.publicURL() == "" {
		return nil
	}
	fmt.Println()
	err := s.ask(ctx, question{
		variable: variable, label: "Client Secret", secret: true, optional: true,
		help: "The puzzles can open inside Discord, as an Activity. Enter leaves that out. To have it:\n" + s.application.ActivitySteps() +
			"\nThen choose OAuth2, Reset Secret and Copy, and paste it here.",
		check: func(ctx context.Context, a *app) []chat.Finding {
			o := a.discordOptions(noLog)
			o.Token = config.Tidy(s.values["DISCORD_TOKEN"])
			return discord.New(o).Diagnose(ctx)
		},
	})
	if err != nil || s.unsaved[variable] == "" {
		return err
	}
	return s.save()
}
