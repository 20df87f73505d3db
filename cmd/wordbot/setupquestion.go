package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/config"
)

// question asks for one setting.
type question struct {
	variable, label string
	// help says where to find the value. It is shown again after a wrong answer.
	help   string
	secret bool
	// optional lets Enter leave the setting without a value.
	optional bool
	// usual is what Enter gives if the setting has no value yet.
	usual string
	// check, if set, judges a value that is well formed.
	check func(context.Context, *app) []chat.Finding
}

// ask goes on until it has a good value. It never shows an answer, since a token may be pasted anywhere.
func (s *setup) ask(ctx context.Context, q question) error {
	present, prompt := config.Tidy(s.values[q.variable]), q.label
	switch {
	case present != "":
		prompt += " (Enter keeps the present one)"
	case q.usual != "":
		prompt += " (Enter for " + q.usual + ")"
	case q.secret:
		prompt += " (it stays hidden)"
	}
	for tries := 0; ; tries++ {
		// The help may say to reset a token, which would cut off a running bot.
		if present == "" || tries > 0 {
			fmt.Println(q.help)
		}
		answer, err := s.user.ask(ctx, prompt+": ", q.secret)
		if err != nil {
			return err
		}
		answer = config.Tidy(strings.TrimPrefix(answer, q.variable+"="))
		value := cmp.Or(answer, present, q.usual)
		if value == "" && q.optional {
			return nil
		}
		if value != "" && s.accepts(ctx, q, value) {
			if answer != "" || present == "" {
				s.set(q.variable, value)
			}
			return nil
		}
	}
}

// accepts says why, if it does not. A value that looks like another kind of secret is sent nowhere.
func (s *setup) accepts(ctx context.Context, q question, value string) bool {
	a := s.appWith(map[string]string{q.variable: value})
	for _, problem := range a.problems.About(q.variable) {
		fmt.Printf("That %s.\n\n", problem.Detail)
		return false
	}
	if q.check == nil {
		return true
	}
	out := redacting(os.Stdout, a.settings.Secrets())
	for _, f := range withinTimeout(ctx, func(ctx context.Context) []chat.Finding { return q.check(ctx, a) }) {
		if f.Subject == q.variable && f.Remedy != "" {
			fmt.Fprintf(out, "That did not work: %s.\n\n", a.hideValues(f.Detail))
			return false
		} else if f.Subject == q.variable {
			fmt.Fprintf(out, "Good: %s.\n\n", f.Detail)
		}
	}
	return true
}

// appWith has the given settings and those that shape a platform's app, but no other credential.
func (s *setup) appWith(given map[string]string) *app {
	values := map[string]string{}
	for _, name := range []string{"DISCORD_API_URL", "SLACK_API_URL", "SLACK_COMMAND_PREFIX", "WORDBOT_THREAD_GUESSES", "WORDBOT_PUBLIC_URL", "WORDBOT_WEB_ADDR", "WORDBOT_DEFAULT_LANGUAGE"} {
		values[name] = s.values[name]
	}
	maps.Copy(values, given)
	settings, problems := config.Parse(values)
	problems = append(problems, checkLanguages(&settings)...)
	return &app{settings: settings, problems: problems, hideValues: hidingValues(settings)}
}

var noLog = slog.New(slog.DiscardHandler)
