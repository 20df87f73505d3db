package slack

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// cause is why the bot cannot post until somebody acts. It is the id of a catalogue
// entry, and the bot stores it, so a released one never changes.
type cause string

const (
	notInvited          cause = "slack.not_invited"
	channelUnseen       cause = "slack.channel_unseen"
	channelArchived     cause = "slack.channel_archived"
	postingRestricted   cause = "slack.posting_restricted"
	missingScope        cause = "slack.missing_scope"
	messagesTabOff      cause = "slack.messages_tab_off"
	userUnreachable     cause = "slack.user_unreachable"
	workspaceNotGranted cause = "slack.workspace_not_granted"
)

func (c cause) refusal() *chat.ChannelError { return &chat.ChannelError{Code: string(c)} }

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
