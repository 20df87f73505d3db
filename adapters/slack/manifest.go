package slack

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// commandName has no limit on its length, since a counted repeat of its class compiles to 2 MB.
var commandName = regexp.MustCompile(`^/[\p{Ll}\p{Lo}\d_-]+$`)

const maxCommandName = 32 // characters, with the slash

// appManifest replaces the SDK's app_home, which leaves out a false value. Unless
// told otherwise, Slack may make the messages tab read-only.
type appManifest struct {
	slack.Manifest
	Features struct {
		slack.Features
		AppHome struct {
			HomeTab     bool `json:"home_tab_enabled"`
			MessagesTab bool `json:"messages_tab_enabled"`
			ReadOnly    bool `json:"messages_tab_read_only_enabled"`
		} `json:"app_home"`
	} `json:"features"`
}

// Manifest returns the JSON from which Slack creates the app. Of the options,
// only CommandPrefix, ThreadGuesses, Hosted and PublicURL matter.
func Manifest(commands []chat.Command, o Options) ([]byte, error) {
	var manifest appManifest
	manifest.Features.BotUser.DisplayName = appName
	manifest.Features.AppHome.HomeTab = true
	manifest.Features.AppHome.MessagesTab = true // to play in a direct message
	manifest.Manifest = slack.Manifest{
		Metadata:    slack.ManifestMetadata{MajorVersion: 1},
		Display:     slack.Display{Name: appName, Description: "Word ladders and word hunts: daily puzzles, group games and solvers."},
		OAuthConfig: slack.OAuthConfig{Scopes: slack.OAuthScopes{Bot: o.scopes()}},
		Settings: slack.Settings{
			SocketModeEnabled:  true,
			Interactivity:      &slack.Interactivity{IsEnabled: true},
			EventSubscriptions: &slack.EventSubscriptions{BotEvents: o.events()},
		},
	}
	var requestURL string
	if o.Hosted {
		requestURL = o.PublicURL + "/slack/events"
		manifest.OAuthConfig.RedirectUrls = []string{o.redirectURL()}
		settings := &manifest.Settings
		settings.SocketModeEnabled, settings.OrgDeployEnabled = false, true
		settings.Interactivity.RequestUrl, settings.EventSubscriptions.RequestUrl = requestURL, requestURL
		// The app has no id until Slack has made it from this.
		settings.EventSubscriptions.MetadataSubscriptions = []slack.ManifestMetadataSubscription{{AppID: "*", EventType: markType}}
	} else {
		manifest.OAuthConfig.Scopes.Bot = append(o.scopes(), openScope)
	}
	for _, c := range commands {
		name := newPrefix(o.CommandPrefix).apply("/" + c.Name)
		if !commandName.MatchString(name) || utf8.RuneCountInString(name) > maxCommandName {
			return nil, fmt.Errorf("SLACK_COMMAND_PREFIX gives the command %q, but Slack allows at most 32 letters, digits, hyphens and underscores; try wb", name)
		}
		manifest.Features.SlashCommands = append(manifest.Features.SlashCommands,
			// Subcommands name members and user groups, which then arrive with their ids.
			slack.ManifestSlashCommand{Command: name, Url: requestURL, Description: c.Summary, UsageHint: usageHint(c), ShouldEscape: c.Subcommands != nil})
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(manifest)
	return out.Bytes(), err
}

func usageHint(c chat.Command) string {
	if c.Argument != nil {
		return c.Argument.Usage
	}
	var choices []string
	for _, sub := range c.Subcommands {
		choices = append(choices, strings.TrimSpace(sub.Name+" "+usageHint(sub)))
	}
	return strings.Join(choices, " | ")
}

// scopes returns those that the bot cannot do without.
func (o Options) scopes() []string {
	scopes := []string{
		"commands", "chat:write", "files:write", "users:read", "usergroups:read",
		"channels:read", "groups:read", "im:read", // is the bot in this conversation?
		"im:history", // guesses in direct messages
	}
	if o.Hosted {
		scopes = append(scopes, "channels:join", "metadata.message:read") // the installer's channel, and receipts
	}
	if !o.Hosted || o.ThreadGuesses {
		scopes = append(scopes, "channels:history", "groups:history") // did that post go out? and guesses in threads
	}
	if o.ThreadGuesses {
		scopes = append(scopes, "reactions:write")
	}
	return scopes
}

func (o Options) events() []string {
	events := []string{
		uninstallEvent, "tokens_revoked", "channel_id_changed", "channel_deleted", "group_deleted",
		"app_home_opened", "member_joined_channel", "message.im", "user_change",
	}
	if o.Hosted {
		events = append(events, receiptEvent)
	}
	if o.ThreadGuesses {
		events = append(events, "message.channels", "message.groups")
	}
	return events
}
