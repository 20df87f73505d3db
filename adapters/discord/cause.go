package discord

import (
	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// cause is why the bot cannot post, or give a role, until somebody acts. It is the id of a catalogue
// entry, and the bot stores it, so a released one never changes.
type cause string

const (
	botNotInServer    cause = "discord.bot_not_in_server"
	notOwnDM          cause = "discord.not_own_dm"
	noSharedServer    cause = "discord.no_shared_server"
	dmsRefused        cause = "discord.dms_refused"
	missingPermission cause = "discord.missing_permission"
	noAccess          cause = "discord.no_access"
	cannotSend        cause = "discord.cannot_send"
	channelDeleted    cause = "discord.channel_deleted"
	wrongChannelKind  cause = "discord.wrong_channel_kind"
	privateThread     cause = "discord.private_thread"
	threadClosed      cause = "discord.thread_closed"
	noThreadsHere     cause = "discord.no_threads_here"
	cannotOpenThread  cause = "discord.cannot_open_thread"
	autoModBlocked    cause = "discord.automod_blocked"
	linkBlocked       cause = "discord.link_blocked"
	sendingDisabled   cause = "discord.sending_disabled"

	roleDeleted       cause = "role.deleted"
	roleManaged       cause = "role.managed"
	roleModerates     cause = "role.moderates"
	adminCannotGive   cause = "role.admin_cannot_give"
	cannotManageRoles cause = "role.needs_permission"
	ownRoleTooLow     cause = "role.too_low"
	roleRefused       cause = "role.refused"
)

func (c cause) refusal() *chat.ChannelError { return &chat.ChannelError{Code: string(c)} }

func (c cause) mendedAt(url string) *chat.ChannelError {
	return &chat.ChannelError{Code: string(c), URL: url}
}

// Discord's error codes that discordgo has no name for.
const (
	errCodeEntryPointRemoved = 50240
	errCodeNoSharedServer    = 50278
	errCodeAutoModBlocked    = 200000
	errCodeLinkBlocked       = 240000
)

// causes holds the error codes of the refusals that only a person can mend.
var causes = map[int]cause{
	discordgo.ErrCodeUnknownChannel:                         channelDeleted,
	discordgo.ErrCodeUnknownGuild:                           channelDeleted,
	discordgo.ErrCodeMissingAccess:                          noAccess,
	discordgo.ErrCodeMissingPermissions:                     cannotSend,
	discordgo.ErrCodeThreadIsLocked:                         threadClosed,
	discordgo.ErrCodePerformedOperationOnArchivedThread:     threadClosed,
	discordgo.ErrCodeCannotSendMessagesToThisUser:           dmsRefused,
	discordgo.ErrCodeCannotSendMessagesInVoiceChannel:       wrongChannelKind,
	discordgo.ErrCodeCannotExecuteActionOnThisChannelType:   wrongChannelKind,
	discordgo.ErrCodeSendMessagesHasBeenTemporarilyDisabled: sendingDisabled,
	errCodeNoSharedServer:                                   noSharedServer,
	errCodeAutoModBlocked:                                   autoModBlocked,
	errCodeLinkBlocked:                                      linkBlocked,
}

// channelError turns a lasting refusal into a [*chat.ChannelError].
func channelError(err error) error {
	if c, lasting := causes[rest.Refusal(err).Code]; lasting {
		return c.refusal()
	}
	return err
}
