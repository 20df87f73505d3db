package main

import (
	"context"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/wordbot/wordbot/adapters/discord"
	"github.com/wordbot/wordbot/bot/chat"
)

const discordPortal = "https://discord.com/developers/applications"

func (s *setup) connectDiscord(ctx context.Context) error {
	const variable = "DISCORD_TOKEN"
	if s.values[variable] == "" {
		fmt.Println("\nDiscord: at this link, name a new application and choose Create.")
		s.show(discordPortal + "?new_application=true")
	} else {
		fmt.Printf("\nDiscord: your application is at %s\n", discordPortal)
	}
	err := s.ask(ctx, question{
		variable: variable, label: "Discord token", secret: true,
		help: "Choose Bot on the left, then Reset Token, then Copy, and paste it here.",
		check: func(ctx context.Context, a *app) []chat.Finding {
			s.application = discord.New(a.discordOptions(noLog))
			return s.application.Diagnose(ctx)
		},
	})
	if err != nil {
		return err
	}
	// Discord shows a token only once, so it is saved before anything else can fail.
	if err := s.save(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	if err := s.application.Configure(ctx); err != nil {
		fmt.Println("The application's description, icon and install link could not be set, and Wordbot works without them:", err)
	} else {
		fmt.Println("The application has a description, an icon and an install link. What you had chosen yourself is kept.")
	}
	s.invite, err = s.application.InviteURL(ctx)
	return err
}

// setEndpoint moves a hosted bot's commands to HTTP. Discord tests the address, which fails until the bot has started.
func (s *setup) setEndpoint(ctx context.Context) {
	if !s.hosted || !s.discord {
		return
	}
	fmt.Println("Asking Discord to send its commands to your public address. This may take a minute.")
	try := func() (struct{}, error) {
		return struct{}{}, withinTimeout(ctx, s.application.SetEndpoint)
	}
	_, err := backoff.Retry(ctx, try, backoff.WithMaxElapsedTime(time.Minute))
	if err != nil {
		fmt.Println("Discord's endpoint URL could not be set, so commands come over the gateway:", err)
		return
	}
	fmt.Println("Discord now sends its commands to your public address.")
}
