package slack

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// cause is why the bot cannot post until somebody acts. The bot stores the
// code, so a released one never changes.
type cause struct{ code, sentence string }

var (
	notInvited          = cause{"slack.not_invited", "Wordbot isn't in this channel. Invite it with /invite @Wordbot, then try again."}
	channelUnseen       = cause{"slack.channel_unseen", "Wordbot can't see this conversation. In a private channel, invite it with /invite @Wordbot; it can't join a direct message between people."}
	channelArchived     = cause{"slack.channel_archived", "This channel is archived. Unarchive it, or use another channel."}
	postingRestricted   = cause{"slack.posting_restricted", "Wordbot isn't allowed to post in this channel. A workspace admin can change that under the channel's posting permissions."}
	missingScope        = cause{"slack.missing_scope", "Wordbot lacks a Slack permission for this conversation. Try a channel; if this is one, whoever runs Wordbot can find the cause with the command wordbot doctor."}
	messagesTabOff      = cause{"slack.messages_tab_off", "Direct messages with Wordbot are turned off. Whoever runs Wordbot can turn on the Messages Tab under App Home in the app's settings."}
	userUnreachable     = cause{"slack.user_unreachable", "Wordbot can't send this user a direct message. Their account may have been deactivated."}
	workspaceNotGranted = cause{"slack.workspace_not_granted", "Wordbot hasn't been added to this channel's workspace. An admin of the organisation can add it there."}
)

func (c cause) refusal() *chat.ChannelError {
	return &chat.ChannelError{Code: c.code, Reason: c.sentence}
}

// filesDenied is the error of a channel that takes no files. It is a lasting
// refusal only if the text form meets it too.
const filesDenied = "posting_to_channel_denied"

// causeOf reports whether one of Slack's errors makes a channel unusable.
func causeOf(code string) (cause, bool) {
	switch code {
	case "not_in_channel":
		return notInvited, true
	case "channel_not_found":
		return channelUnseen, true
	case "is_archived", "is_inactive":
		return channelArchived, true
	case "missing_scope":
		return missingScope, true
	case "messages_tab_disabled":
		return messagesTabOff, true
	case "user_not_found", "user_not_visible", "user_disabled", "cannot_dm_bot":
		return userUnreachable, true
	case "team_access_not_granted":
		return workspaceNotGranted, true
	}
	return postingRestricted, code == "ekm_access_denied" || code == filesDenied || strings.HasPrefix(code, "restricted_action")
}
