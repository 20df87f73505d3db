// Package chat is the language that the bot and its adapters share: requests
// in, replies out. It knows no platform and imports only the standard library.
package chat

import "strings"

// Platform names a chat service in lower case, such as "discord".
type Platform string

// ID names a group, channel or user. It is qualified by its platform, so the
// ids of two platforms never collide.
type ID string

// MessageID is a platform's own name for a message within its channel.
type MessageID string

// Place is where a message goes. Its group tells an adapter which installation
// to act for. Channel is empty if only the group matters.
type Place struct{ Group, Channel ID }

const personalMark, clubMark = "@", "~"

// ID qualifies one of the platform's own ids.
func (p Platform) ID(native string) ID { return ID(string(p) + ":" + native) }

// Platform returns the platform that the id belongs to.
func (id ID) Platform() Platform {
	platform, _, _ := strings.Cut(string(id), ":")
	return Platform(platform)
}

// Native returns the id as its platform spells it.
func (id ID) Native() string {
	_, native, _ := strings.Cut(string(id), ":")
	return native
}

// PersonalGroup returns the group of one for a direct message that belongs to
// no server or workspace.
func PersonalGroup(user ID) ID { return user.Platform().ID(personalMark + user.Native()) }

// IsPersonal reports whether id came from [PersonalGroup].
func (id ID) IsPersonal() bool { return strings.HasPrefix(id.Native(), personalMark) }

// ClubOf returns the id of the club that is started in a channel of a group. It stays if the channel gets another.
func ClubOf(group, channel ID) ID { return group + clubMark + ID(channel.Native()) }

// FirstChannel returns the id that a club's channel had when the club was started.
func (id ID) FirstChannel() ID {
	_, channel, _ := strings.Cut(string(id), clubMark)
	return id.Platform().ID(channel)
}

// IsClub reports whether id came from [ClubOf].
func (id ID) IsClub() bool { return id != id.Home() }

// Home returns a club's server or workspace, and any other group itself. An adapter is given no other group's id.
func (id ID) Home() ID {
	home, _, _ := strings.Cut(string(id), clubMark)
	return ID(home)
}
