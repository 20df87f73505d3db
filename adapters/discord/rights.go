package discord

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// IsAdmin implements [chat.Rights]. Managing a server counts only for that server's group.
func (x *exchange) IsAdmin(context.Context) (bool, error) {
	return x.inInstalledServer() && x.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0, nil
}

// CheckPosting implements [chat.Rights].
func (x *exchange) CheckPosting(ctx context.Context) error {
	x.starters.Add(x.from, x) // in case the post is refused all the same
	invite := x.inviteLink(x.ApplicationID)
	switch {
	case x.inOthersDM():
		return notOwnDM.mendedAt(invite)
	case x.GuildID == "" && !x.installed():
		return noSharedServer.mendedAt(invite)
	case x.GuildID == "":
		return nil
	case !x.installed() || x.lacksBot(ctx):
		return botNotInServer.mendedAt(invite)
	}
	if missing := x.missingPermissions(); missing != nil {
		language := x.language()
		for i, id := range missing {
			missing[i] = language.String(id)
		}
		return &chat.ChannelError{Code: string(missingPermission), Detail: strings.Join(missing, ", ")}
	}
	if x.Channel.Type == discordgo.ChannelTypeGuildPrivateThread {
		return x.checkPrivateThread(ctx)
	}
	return nil
}

// lacksBot reports whether the server has only the commands. That looks like a channel
// that is hidden from the bot, and this process may not hold the server's shard, so it asks.
func (x *exchange) lacksBot(ctx context.Context) bool {
	if x.botMay(discordgo.PermissionViewChannel) {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, x.deadlines.lookup)
	defer cancel()
	_, err := x.roles(ctx)
	_, refused := errors.AsType[*chat.ChannelError](err)
	return refused
}

func (i *interaction) botMay(permission int64) bool {
	return i.BotPermissions == nil || *i.BotPermissions&(permission|discordgo.PermissionAdministrator) != 0
}

// missingPermissions returns the catalogue's ids for the permissions that the bot lacks and
// that every post needs. A post that may not have pictures goes as text.
func (i *interaction) missingPermissions() (missing []string) {
	need := func(permission int64, id string) {
		if !i.botMay(permission) {
			missing = append(missing, id)
		}
	}
	need(discordgo.PermissionViewChannel, "discord.view_channel")
	if i.inThread() {
		need(discordgo.PermissionSendMessagesInThreads, "discord.send_in_threads")
	} else {
		need(discordgo.PermissionSendMessages, "discord.send_messages")
	}
	return missing
}

// checkPrivateThread lets a post be tried if Discord cannot say: the post will tell.
func (x *exchange) checkPrivateThread(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, x.deadlines.lookup)
	defer cancel()
	if rest.Refusal(x.joinThread(ctx, platform.ID(x.ChannelID))).Status == http.StatusForbidden {
		return privateThread.refusal()
	}
	return nil
}

var memberMention = regexp.MustCompile(`^(?:<@!?(\d{1,20})>|(\d{17,20}))$`)

// FindUser implements [chat.Rights] for a mention or an id.
func (*exchange) FindUser(_ context.Context, text string) chat.ID {
	return mentioned(memberMention, text)
}

var channelMention = regexp.MustCompile(`^(?:<#(\d{1,20})>|(\d{17,20}))$`)

// FindChannel implements [chat.Rights] for a mention or an id.
func (*exchange) FindChannel(_ context.Context, text string) chat.ID {
	return mentioned(channelMention, text)
}

// mentioned returns the id in either of a pattern's two groups, or "".
func mentioned(pattern *regexp.Regexp, text string) chat.ID {
	if found := pattern.FindStringSubmatch(text); found != nil {
		return platform.ID(found[1] + found[2])
	}
	return ""
}
