package chat

import "context"

// Directory is an [Adapter] whose platform has private channels. Each call asks the platform, and hardly waits for a rate limit.
type Directory interface {
	// Channels describes some channels of a group, as they are for a user, who may be "". It leaves out those of which
	// the platform could not say. One that is gone or hidden from the bot is the zero ChannelInfo.
	Channels(ctx context.Context, group, user ID, channels []ID) map[ID]ChannelInfo
	// GroupName returns "" if the name is not known.
	GroupName(ctx context.Context, group ID) string
}

// ChannelInfo is what a platform says of a channel.
type ChannelInfo struct {
	Name string
	// Public is set if every member of the group can see it, and Inside if it is private and the user can.
	Public, Inside bool
}

// Visible reports whether the user can see the channel.
func (c ChannelInfo) Visible() bool { return c.Public || c.Inside }
