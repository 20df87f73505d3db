package config

import (
	"net/mail"
	"net/url"
	"strings"
)

// minTokenKey is the length of 24 random bytes in base64.
const minTokenKey = 32

const (
	findSlackCredentials = "Copy it from App Credentials on the Slack app's Basic Information page."
	makeTokenKey         = "Make one with `openssl rand -base64 32`, and keep it apart from the database's backups."
)

// SlackOAuth lets any number of workspaces install the app. It is on when it has any of its credentials.
type SlackOAuth struct {
	ClientID, ClientSecret, SigningSecret string
	// TokenKey seals the workspaces' tokens. Those that OldTokenKey sealed are sealed again.
	TokenKey, OldTokenKey string
}

// IsOn reports whether any credential is set, right or wrong.
func (o SlackOAuth) IsOn() bool {
	return o.ClientID != "" || o.ClientSecret != "" || o.SigningSecret != ""
}

func (c *checker) slackOAuth(v variables) SlackOAuth {
	o := SlackOAuth{v.SlackClientID, v.SlackClientSecret, v.SlackSigningSecret, v.TokenKey, v.OldTokenKey}
	if !o.IsOn() {
		return o
	}
	c.slackCredential("SLACK_CLIENT_ID", o.ClientID)
	c.slackCredential("SLACK_CLIENT_SECRET", o.ClientSecret)
	c.slackCredential("SLACK_SIGNING_SECRET", o.SigningSecret)
	switch {
	case o.TokenKey == "":
		c.fail("WORDBOT_TOKEN_KEY", "is missing, and the workspaces' tokens are sealed with it", makeTokenKey)
	case len(o.TokenKey) < minTokenKey:
		c.warn("WORDBOT_TOKEN_KEY", "is shorter than 32 characters, so it could be guessed", makeTokenKey)
	}
	if v.PublicURL == "" && v.WebAddr == "" {
		c.fail("WORDBOT_PUBLIC_URL", "and WORDBOT_WEB_ADDR are not set, and Slack's OAuth needs both", "Set them as docs/operator/web.md shows.")
	}
	if v.SlackBotToken != "" || v.SlackAppToken != "" {
		c.fail("SLACK_BOT_TOKEN", "and SLACK_APP_TOKEN are for Socket Mode, which an app cannot use together with SLACK_CLIENT_ID",
			"Take both tokens out to serve many workspaces, or the three credentials to serve one.")
	}
	return o
}

func (c *checker) slackCredential(name, value string) {
	switch {
	case value == "":
		c.fail(name, "is missing, and Slack's OAuth needs all three of its credentials", findSlackCredentials)
	case !couldBeToken(value):
		c.fail(name, "holds characters that no credential has", findSlackCredentials)
	case strings.HasPrefix(value, slackBotPrefix), strings.HasPrefix(value, slackAppPrefix), strings.Count(value, ".") == 2:
		c.fail(name, "holds a token, not one of the app's credentials", findSlackCredentials)
	}
}

// contact reads an email address or the address of a web page.
func (c *checker) contact(value string) string {
	if u, err := url.Parse(value); value == "" || err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http") {
		return value
	}
	address, err := mail.ParseAddress(strings.TrimPrefix(value, "mailto:"))
	if err != nil {
		c.fail("WORDBOT_CONTACT", "is neither an email address nor a web page's", "Write it like help@example.com or https://example.com/contact")
		return ""
	}
	return address.Address
}
