package config

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	slackBotPrefix = "xoxb-"
	slackAppPrefix = "xapp-"

	findDiscordToken  = "Copy the token from the Bot page of the Discord Developer Portal (Reset Token)."
	findSlackBotToken = "Copy the Bot User OAuth Token (xoxb-…) from the Slack app's OAuth & Permissions page."
	findSlackAppToken = "Make an App-Level Token (xapp-…) with connections:write on the Slack app's Basic Information page."
)

func (c *checker) discord(v variables) Discord {
	d := Discord{
		Token:        c.discordToken(v.DiscordToken),
		ClientSecret: c.discordSecret(v.DiscordClientSecret),
		APIURL:       c.webAddress("DISCORD_API_URL", v.DiscordAPIURL, "https://discord.com"),
	}
	if v.DiscordShardCount != "" {
		if n, err := strconv.Atoi(v.DiscordShardCount); err == nil && n >= 0 {
			d.ShardCount = n
		} else {
			c.fail("DISCORD_SHARD_COUNT", "is not a number of shards", "Set it to a whole number such as 4, or leave it out.")
		}
	}
	d.Replica, d.Replicas = c.replica(v.DiscordReplica)
	if d.ShardCount > 0 && d.Replicas > d.ShardCount {
		c.fail("DISCORD_SHARD_COUNT", "is less than the number of replicas in DISCORD_REPLICA", "Give each replica at least one shard.")
	}
	return d
}

// slackSecret matches Slack's other tokens, and an app's client id and secrets.
var slackSecret = regexp.MustCompile(`\bx(ox[a-z]|app)[-.]|^\d+\.\d+$|^[0-9a-f]{32}$`)

func (c *checker) discordToken(value string) string {
	const name = "DISCORD_TOKEN"
	token := strings.TrimSpace(strings.TrimPrefix(value, "Bot "))
	switch {
	case token == "":
	case strings.HasPrefix(token, slackBotPrefix):
		c.fail(name, "holds a Slack bot token", "Move it to SLACK_BOT_TOKEN.")
	case strings.HasPrefix(token, slackAppPrefix):
		c.fail(name, "holds a Slack app-level token", "Move it to SLACK_APP_TOKEN.")
	case slackSecret.MatchString(token):
		c.fail(name, "seems to hold one of Slack's credentials", findDiscordToken)
	case strings.Trim(token, "0123456789") == "":
		c.fail(name, "holds an application id, not a token", findDiscordToken)
	case len(token) == 64 && strings.Trim(token, "0123456789abcdef") == "":
		c.fail(name, "holds the application's public key, not a token", findDiscordToken)
	case !couldBeToken(token):
		c.fail(name, "holds characters that no token has", findDiscordToken)
	}
	return token
}

func (c *checker) discordSecret(secret string) string {
	const name, find = "DISCORD_CLIENT_SECRET", "Copy the Client Secret from the OAuth2 page of the Discord Developer Portal (Reset Secret)."
	switch {
	case secret == "":
	case slackSecret.MatchString(secret):
		c.fail(name, "seems to hold one of Slack's credentials", find)
	case strings.Count(secret, ".") == 2:
		c.fail(name, "holds a token, not the client secret", find)
	case !couldBeToken(secret):
		c.fail(name, "holds characters that no secret has", find)
	}
	return secret
}

func (c *checker) replica(value string) (replica, replicas int) {
	if value == "" {
		return 0, 0
	}
	first, second, _ := strings.Cut(value, "/")
	replica, badFirst := strconv.Atoi(strings.TrimSpace(first))
	replicas, badSecond := strconv.Atoi(strings.TrimSpace(second))
	if badFirst != nil || badSecond != nil || replica < 1 || replica > replicas {
		c.fail("DISCORD_REPLICA", "does not say which replica this is", "Write 1/2 on the first of two replicas and 2/2 on the second.")
		return 0, 0
	}
	return replica, replicas
}

func (c *checker) slack(v variables) Slack {
	s := Slack{
		BotToken:      v.SlackBotToken,
		AppToken:      v.SlackAppToken,
		CommandPrefix: c.commandPrefix(v.SlackCommandPrefix),
		OAuth:         c.slackOAuth(v),
	}
	if base := c.webAddress("SLACK_API_URL", v.SlackAPIURL, "https://slack-gov.com/api/"); base != "" {
		s.APIURL = base + "/"
	}
	switch {
	case s.BotToken == "" && s.AppToken == "", s.OAuth.IsOn():
	case strings.HasPrefix(s.BotToken, slackAppPrefix) && strings.HasPrefix(s.AppToken, slackBotPrefix):
		c.fail("SLACK_BOT_TOKEN", "and SLACK_APP_TOKEN are swapped",
			"The one that starts with xoxb- goes in SLACK_BOT_TOKEN, and the one with xapp- in SLACK_APP_TOKEN.")
	default:
		c.slackToken("SLACK_BOT_TOKEN", s.BotToken, slackBotPrefix, findSlackBotToken)
		c.slackToken("SLACK_APP_TOKEN", s.AppToken, slackAppPrefix, findSlackAppToken)
	}
	return s
}

func (c *checker) slackToken(name, token, prefix, find string) {
	switch {
	case token == "":
		c.fail(name, "is missing, and Slack needs both of its tokens", find)
	case !couldBeToken(token):
		c.fail(name, "holds characters that no token has", find)
	case strings.HasPrefix(token, prefix):
	case strings.HasPrefix(token, slackBotPrefix):
		c.fail(name, "holds the bot token, which belongs in SLACK_BOT_TOKEN", find)
	case strings.HasPrefix(token, slackAppPrefix):
		c.fail(name, "holds the app-level token, which belongs in SLACK_APP_TOKEN", find)
	case strings.Count(token, ".") == 2:
		c.fail(name, "seems to hold a Discord token, which belongs in DISCORD_TOKEN", find)
	default:
		c.fail(name, "does not start with "+prefix, find)
	}
}

func couldBeToken(token string) bool {
	return !strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`<>"',;`, r) })
}

// Slack allows a command 32 characters, and "/wordbot-admin" takes 14 of them.
var prefixPattern = regexp.MustCompile(`^[a-z0-9_-]{0,17}$`)

func (c *checker) commandPrefix(value string) string {
	prefix := strings.ToLower(strings.TrimPrefix(value, "/"))
	if !prefixPattern.MatchString(prefix) {
		c.fail("SLACK_COMMAND_PREFIX", "cannot start a command's name", "Use up to 17 letters, digits, hyphens or underscores, such as wb-.")
		return ""
	}
	return prefix
}
