package discord

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/phrase"
)

// maxJoinWait leaves a command time for its answer.
const maxJoinWait = 2 * time.Second

// IsAdmin implements [chat.Rights]. Managing a server counts only for that server's group.
func (x *exchange) IsAdmin(context.Context) (bool, error) {
	return x.inInstalledServer() && x.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0, nil
}

// CheckPosting implements [chat.Rights].
func (x *exchange) CheckPosting(ctx context.Context) error {
	invite := x.inviteLink(x.ApplicationID)
	switch {
	case x.inOthersDM():
		return notOwnDM.mendedAt(invite)
	case x.GuildID == "" && !x.installed():
		return noSharedServer.mendedAt(invite)
	case x.GuildID == "":
		return nil
	case !x.installed() || x.lacksBot():
		return botNotInServer.mendedAt(invite)
	}
	if missing := x.missingPermissions(phrase.English); missing != "" {
		refusal := missingPermission.about(missing)
		refusal.Detail = x.missingPermissions(x.language()) // the bot puts it in a sentence of that language
		return refusal
	}
	if x.Channel.Type == discordgo.ChannelTypeGuildPrivateThread {
		return x.checkPrivateThread(ctx)
	}
	return nil
}

// lacksBot reports whether the server has only the commands. A shard knows only
// its own servers, so for another's the permissions have to tell.
func (x *exchange) lacksBot() bool {
	return !x.guilds.has(x.GuildID) && (x.shard.Holds(x.GuildID) || !x.botMay(discordgo.PermissionViewChannel))
}

func (i *interaction) botMay(permission int64) bool {
	return i.BotPermissions == nil || *i.BotPermissions&(permission|discordgo.PermissionAdministrator) != 0
}

// missingPermissions names only what no post can do without; one that may not
// have pictures goes as text.
func (i *interaction) missingPermissions(l phrase.Language) string {
	var missing []string
	need := func(permission int64, id string) {
		if !i.botMay(permission) {
			missing = append(missing, l.String(id))
		}
	}
	need(discordgo.PermissionViewChannel, "discord.view_channel")
	if i.inThread() {
		need(discordgo.PermissionSendMessagesInThreads, "discord.send_in_threads")
	} else {
		need(discordgo.PermissionSendMessages, "discord.send_messages")
	}
	return strings.Join(missing, ", ")
}

// checkPrivateThread lets a post be tried if Discord cannot say: the post will tell.
func (x *exchange) checkPrivateThread(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, maxJoinWait)
	defer cancel()
	if rest.Refusal(x.joinThread(ctx, platform.ID(x.ChannelID))).Status == http.StatusForbidden {
		return privateThread.refusal()
	}
	return nil
}
