package discord

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// cause is why the bot cannot post until somebody acts. The bot stores the
// code, so a released one never changes.
type cause struct{ code, sentence string }

var (
	botNotInServer    = cause{"discord.bot_not_in_server", "Wordbot can answer commands here, but cannot post until its bot is in the server. Somebody with Manage Server can add it."}
	notOwnDM          = cause{"discord.not_own_dm", "Wordbot can answer commands in this conversation, but cannot post in it. Use a server that its bot has been added to."}
	noSharedServer    = cause{"discord.no_shared_server", "Discord lets Wordbot message you only while you share a server with it. Join one that it is in, or add it to yours."}
	dmsRefused        = cause{"discord.dms_refused", "Discord does not let Wordbot message you. Allow direct messages from a server that Wordbot is in."}
	missingPermission = cause{"discord.missing_permission", "Wordbot cannot post in the channel without {detail}. An admin can add Wordbot and allow that under Edit Channel, Permissions."}
	noAccess          = cause{"discord.no_access", "Wordbot cannot see the channel. An admin can add Wordbot and allow View Channel under Edit Channel, Permissions; in a private thread, mention Wordbot to add it."}
	cannotSend        = cause{"discord.cannot_send", "Wordbot cannot post in the channel without Send Messages (in a thread, Send Messages in Threads). An admin can allow that under Edit Channel, Permissions."}
	channelDeleted    = cause{"discord.channel_deleted", "The channel has been deleted. An admin can choose another one."}
	wrongChannelKind  = cause{"discord.wrong_channel_kind", "Wordbot cannot post in this kind of channel. Use a text channel."}
	privateThread     = cause{"discord.private_thread", "Wordbot is not in this private thread. Mention Wordbot in it to add it, or have an admin allow it Manage Threads."}
	threadClosed      = cause{"discord.thread_closed", "The thread is locked or closed. A moderator can open it again."}
	noThreadsHere     = cause{"discord.no_threads_here", "Discord has no threads here. Play in a server's text channel to guess in a thread."}
	cannotOpenThread  = cause{"discord.cannot_open_thread", "Wordbot cannot open a thread without Create Public Threads. An admin can allow that under Edit Channel, Permissions."}
	autoModBlocked    = cause{"discord.automod_blocked", "The server's AutoMod blocked Wordbot's post. An admin can exempt Wordbot's role from the rule."}
	linkBlocked       = cause{"discord.link_blocked", "Discord's filter for harmful links blocked Wordbot's post. Whoever runs Wordbot can take that up with Discord's support."}
	sendingDisabled   = cause{"discord.sending_disabled", "Discord has turned off sending messages here for now. Try again once it has lifted that."}
)

func (c cause) refusal() *chat.ChannelError {
	return &chat.ChannelError{Code: c.code, Reason: c.sentence}
}

func (c cause) about(detail string) *chat.ChannelError {
	return &chat.ChannelError{Code: c.code, Reason: strings.ReplaceAll(c.sentence, "{detail}", detail), Detail: detail}
}

func (c cause) mendedAt(url string) *chat.ChannelError {
	return &chat.ChannelError{Code: c.code, Reason: c.sentence, URL: url}
}

// Discord's error codes that discordgo has no name for.
const (
	errCodeEntryPointRemoved = 50240
	errCodeNoSharedServer    = 50278
	errCodeAutoModBlocked    = 200000
	errCodeLinkBlocked       = 240000
)

// causeOf reports whether err is a refusal that only a person can mend.
func causeOf(err error) (cause, bool) {
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return channelDeleted, true
	case discordgo.ErrCodeMissingAccess:
		return noAccess, true
	case discordgo.ErrCodeMissingPermissions:
		return cannotSend, true
	case discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodePerformedOperationOnArchivedThread:
		return threadClosed, true
	case discordgo.ErrCodeCannotSendMessagesToThisUser:
		return dmsRefused, true
	case discordgo.ErrCodeCannotSendMessagesInVoiceChannel, discordgo.ErrCodeCannotExecuteActionOnThisChannelType:
		return wrongChannelKind, true
	case discordgo.ErrCodeSendMessagesHasBeenTemporarilyDisabled:
		return sendingDisabled, true
	case errCodeNoSharedServer:
		return noSharedServer, true
	case errCodeAutoModBlocked:
		return autoModBlocked, true
	case errCodeLinkBlocked:
		return linkBlocked, true
	}
	return cause{}, false
}

// channelError turns a lasting refusal into a [*chat.ChannelError].
func channelError(err error) error {
	if c, lasting := causeOf(err); lasting {
		return c.refusal()
	}
	return err
}
