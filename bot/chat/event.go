package chat

// Event is news from a platform that needs no reply. The set is closed.
type Event interface{ event() }

// Connection says whether the platform's requests now reach this process.
type Connection struct {
	Platform Platform
	Up       bool
}

// Joined says that the bot was added to a group.
type Joined struct{ Group ID }

// Invited says that the bot was added to a group or a channel within the last day, and
// names a channel in which to greet it. It may come many times for one group.
type Invited struct {
	Group, Channel ID
	// Locale, if the platform has one for the group, is a name such as "pt-BR".
	Locale string
}

// Removed says that the bot was taken out of a group. An outage is no removal.
type Removed struct{ Group ID }

// Left says that a user is no longer in a group.
type Left struct{ Group, User ID }

// Roster lists the groups that the bot is in, which reveals the removals that
// happened while it was away.
type Roster struct {
	Platform Platform
	Groups   []ID
	// Covers reports whether the list would hold a group if the bot were in it.
	// One connection may see only a share of them.
	Covers func(group ID) bool
}

// ChannelMoved says that the platform gave a channel a new id.
type ChannelMoved struct{ Group, From, To ID }

// ChannelDeleted says that a channel is gone for good. One that is archived, or hidden from the bot, is not.
type ChannelDeleted struct{ Group, Channel ID }

// ChannelList stands for a whole list of a group's channels, which reveals the deletions that no event told of.
type ChannelList struct {
	Group ID
	// Lacks reports whether a channel is older than the list, and not on it.
	Lacks func(channel ID) bool
}

// Receipt says that the post with a key has gone out. It comes where [Adapter.Find] may not look.
type Receipt struct {
	Key     string
	Message MessageID
}

func (Receipt) event()        {}
func (Connection) event()     {}
func (Joined) event()         {}
func (Invited) event()        {}
func (Removed) event()        {}
func (Left) event()           {}
func (Roster) event()         {}
func (ChannelMoved) event()   {}
func (ChannelDeleted) event() {}
func (ChannelList) event()    {}
