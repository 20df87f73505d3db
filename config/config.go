// Package config reads Wordbot's settings from the environment and a .env
// file, and checks them. No message of this package repeats a value, since a
// secret may have been put under any name.
package config

import (
	"log/slog"
	"maps"
	"net/url"

	"github.com/caarlos0/env/v11"
)

// Settings is everything that an operator can set.
type Settings struct {
	Discord    Discord
	Slack      Slack
	Dictionary Dictionary
	Log        Log
	Web        Web

	Database        string   // a SQLite file or a PostgreSQL URL
	Adopt           []string // applications that may take the database over
	Admins          []string
	DefaultLanguage string // of new groups
	PagesDir        string // a folder of files that replace public pages, or ""
	WordNet         string // a folder, or "" for the usual places
	FreeDict        string // a folder, or "" for the usual places
	ThreadGuesses   bool
	HTTPAddr        string // host:port, or "" for no server
}

// Discord is on when it has a token.
type Discord struct {
	Token, APIURL string
	// ClientSecret turns the Activity on.
	ClientSecret string
	// ShardCount is 0 for as many as Discord advises.
	ShardCount int
	// This process is number Replica, from 1, of Replicas. Both are 0 if unset.
	Replica, Replicas int
}

// Slack serves one workspace when it has tokens, and any number by OAuth.
type Slack struct {
	BotToken, AppToken, APIURL, CommandPrefix string
	OAuth                                     SlackOAuth
}

// Dictionary names the word lists. An empty path means the built-in list.
type Dictionary struct {
	Words, Everyday, Language string
	// Encoding and Column are those of both lists, and SameLetters holds pairs such as "ё=е".
	Encoding, Column, SameLetters string
}

// Log says what is logged, and how.
type Log struct {
	// Level is nil where the operator leaves it to the command.
	Level slog.Leveler
	JSON  bool
}

// Load reads the settings from environ, given as by [os.Environ], and then from
// the .env file in folder, if there is one. A setting that has a problem is
// left at its default, except a token, so the rest can still be used.
func Load(environ []string, folder string) (Settings, Problems) {
	environment := env.ToMap(environ)
	values, ofFile := FileIn(folder).Values(environment)
	maps.Copy(values, environment)
	settings, problems := Parse(values)
	return settings, append(ofFile, problems...)
}

// Parse is [Load] for variables that have been read already.
func Parse(values map[string]string) (Settings, Problems) {
	var c checker
	settings := c.settings(c.variables(maps.Clone(values)))
	return settings, c.problems
}

// HasPlatform reports whether any token is set, right or wrong.
func (s Settings) HasPlatform() bool {
	return s.Discord.Token != "" || s.Slack.BotToken != "" || s.Slack.AppToken != "" || s.Slack.OAuth.IsOn()
}

// Secrets returns the values that must never be shown.
func (s Settings) Secrets() []string {
	var secrets []string
	add := func(values ...string) {
		for _, value := range values {
			if value != "" {
				secrets = append(secrets, value)
			}
		}
	}
	add(s.Discord.Token, s.Discord.ClientSecret, s.Slack.BotToken, s.Slack.AppToken)
	add(s.Slack.OAuth.ClientSecret, s.Slack.OAuth.SigningSecret, s.Slack.OAuth.TokenKey, s.Slack.OAuth.OldTokenKey)
	for _, address := range []string{s.Database, s.Discord.APIURL, s.Slack.APIURL} {
		u, err := url.Parse(address)
		if err != nil {
			continue
		}
		// A password is often a plain word such as "wordbot", so it is a secret
		// only in the company of what marks it as the password.
		if _, set := u.User.Password(); set {
			add(address, u.User.String()+"@")
		}
		if password := u.Query().Get("password"); password != "" {
			add(address, "password="+password)
		}
	}
	return secrets
}
