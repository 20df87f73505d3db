package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"

	"github.com/wordbot/wordbot/adapters/slack"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

const slackPortal = "https://api.slack.com/apps"

func (s *setup) connectSlack(ctx context.Context) error {
	if s.values["SLACK_BOT_TOKEN"]+s.values["SLACK_APP_TOKEN"]+s.values["SLACK_CLIENT_ID"] != "" {
		fmt.Printf("\nSlack: your app is at %s\n", slackPortal)
	} else if link, err := s.newSlackAppLink(); err != nil {
		return err
	} else {
		fmt.Println("\nSlack: this link has the app filled in.")
		s.show(link)
		fmt.Println("There, pick your workspace, and choose Next and then Create.")
	}
	if s.hosted {
		return s.askSlackCredentials(ctx)
	}
	check := func(ctx context.Context, a *app) []chat.Finding {
		return slack.New(a.slackOptions(noLog)).Diagnose(ctx)
	}
	s.lastSteps = append(s.lastSteps, "Slack: with Wordbot running, type /invite @Wordbot in a channel, and press Post it daily under its welcome.")
	return s.askAndSave(ctx, question{
		variable: "SLACK_APP_TOKEN", label: "App-level token", secret: true, check: check,
		help: "Under Basic Information, App-Level Tokens, choose Generate Token and Scopes. Give it any name and\n" +
			"the scope connections:write, choose Generate, and paste the token here. It starts with xapp-.",
	}, question{
		variable: "SLACK_BOT_TOKEN", label: "Bot token", secret: true, check: check,
		help: "Under Install App, choose Install to Workspace and Allow, and paste the Bot User OAuth Token here.\nIt starts with xoxb-.",
	})
}

func (s *setup) askAndSave(ctx context.Context, questions ...question) error {
	for _, q := range questions {
		if err := s.ask(ctx, q); err != nil {
			return err
		}
	}
	return s.save()
}

// newSlackAppLink opens Slack's form for a new app, with the manifest in it.
func (s *setup) newSlackAppLink() (string, error) {
	options := s.appWith(nil).slackOptions(nil)
	options.Hosted = s.hosted
	manifest, err := slack.Manifest(bot.Commands(), options)
	if err != nil {
		return "", err
	}
	var compact bytes.Buffer
	err = json.Compact(&compact, manifest)
	return slackPortal + "?new_app=1&manifest_json=" + strings.ReplaceAll(url.QueryEscape(compact.String()), "+", "%20"), err
}
