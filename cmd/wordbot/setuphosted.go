package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"

	"github.com/wordbot/wordbot/adapters/slack"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/config"
)

func (s *setup) askAddress(ctx context.Context) error {
	for _, q := range []question{
		{variable: "WORDBOT_PUBLIC_URL", label: "Public address", help: "\nWhere will people reach Wordbot? Write it like https://words.example.com"},
		{variable: "WORDBOT_WEB_ADDR", label: "Listen on", usual: "127.0.0.1:8080", help: "Where does your proxy forward that to?"},
		{variable: "WORDBOT_CONTACT", label: "Contact", optional: true, help: "Give an email address or a web page at which people can reach you. The public pages show it. Enter leaves it out."},
	} {
		if err := s.ask(ctx, q); err != nil {
			return err
		}
	}
	s.lastSteps = append(s.lastSteps, "Anybody can add Wordbot at "+s.publicURL()+"/")
	return nil
}

func (s *setup) publicURL() string { return s.appWith(nil).settings.Web.PublicURL }

// askSlackCredentials can check only the form of the signing secret, which Slack first uses to verify the address.
func (s *setup) askSlackCredentials(ctx context.Context) error {
	for _, name := range []string{"SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"} {
		if s.values[name] != "" {
			fmt.Printf("%s is for Socket Mode, so its line will become a comment.\n", name)
			s.set(name, "")
		}
	}
	if _, moved := s.unsaved["SLACK_BOT_TOKEN"]; moved {
		s.lastSteps = append(s.lastSteps, "Slack: paste the output of `"+s.program()+" manifest` under App Manifest, and add the app again from your page. The workspace keeps its data.")
	}
	s.lastSteps = append(s.lastSteps, "Slack: with Wordbot running, have its address verified under Event Subscriptions. Then, under Manage Distribution, choose Activate Public Distribution.")
	if err := s.makeTokenKey(ctx); err != nil {
		return err
	}
	check := func(ctx context.Context, a *app) []chat.Finding {
		o := a.slackOptions(noLog)
		// The id is tried before the secret is known, and the secret with the id that passed.
		o.OAuth.ClientID, o.OAuth.ClientSecret = cmp.Or(o.OAuth.ClientID, config.Tidy(s.values["SLACK_CLIENT_ID"])), cmp.Or(o.OAuth.ClientSecret, "unknown")
		return slack.NewHosted(o).Diagnose(ctx)
	}
	return s.askAndSave(ctx,
		question{variable: "SLACK_CLIENT_ID", label: "Client ID", secret: true, check: check, help: "Under Basic Information, App Credentials, copy the Client ID."},
		question{variable: "SLACK_CLIENT_SECRET", label: "Client Secret", secret: true, check: check, help: "Show and copy the Client Secret, below it."},
		question{variable: "SLACK_SIGNING_SECRET", label: "Signing Secret", secret: true, check: checkSigningSecret, help: "Show and copy the Signing Secret, below that."})
}

// makeTokenKey leaves any key alone, even one that is badly quoted or that an empty variable hides. It may have sealed tokens.
func (s *setup) makeTokenKey(ctx context.Context) error {
	const variable = "WORDBOT_TOKEN_KEY"
	written, problems := s.file.Values(nil)
	if config.Tidy(s.values[variable]) != "" || written[variable] != "" || len(problems.About(variable)) > 0 {
		return nil
	}
	if s.values["SLACK_CLIENT_ID"] != "" {
		err := s.ask(ctx, question{
			variable: variable, label: "Token key", secret: true, optional: true,
			help: variable + " is missing. If any workspace has added Wordbot, paste the key that sealed its token. Enter makes a new one.",
		})
		if err != nil || s.unsaved[variable] != "" {
			return err
		}
	}
	s.set(variable, rand.Text()+rand.Text())
	s.lastSteps = append(s.lastSteps, "Keep a copy of the new "+variable+" from "+string(s.file)+", apart from the database's backups. Without it, every workspace must add Wordbot again.")
	return nil
}

// checkSigningSecret finds one that was cut short.
func checkSigningSecret(_ context.Context, a *app) []chat.Finding {
	const shortest = 16
	if len(a.settings.Slack.OAuth.SigningSecret) >= shortest {
		return nil
	}
	return []chat.Finding{{Subject: "SLACK_SIGNING_SECRET", Detail: "it is too short, since Slack's have 32 characters", Remedy: "Copy it again."}}
}
