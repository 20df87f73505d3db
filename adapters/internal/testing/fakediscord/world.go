package fakediscord

import (
	"fmt"
	"slices"
	"strconv"
)

// Actor is a user in a place. Servers, their channels and users are numbered
// from 0, and a channel or a user exists from its first use.
type Actor struct {
	Guild, Channel, User int
	// Admin gives the user Manage Server.
	Admin bool
	// Direct is the user's direct message with the bot, in place of the channel.
	Direct bool
	// Thread is the id of the post under which the bot opened a thread.
	Thread string
	// PrivateThread is one under the channel, which the bot has yet to join.
	PrivateThread bool
	// GroupDM is a conversation between people, in place of the channel.
	GroupDM bool
	// Uninstalled means that only the user's own install brings the app here.
	// Without it, a server that the bot has not joined has the commands alone.
	Uninstalled bool

	Nick, GlobalName string
}

// Permission is a set of Discord's permission bits.
type Permission int64

// The permissions that the fake enforces. The bot starts with all of them.
const (
	AddReactions    Permission = 1 << 6
	ViewChannel     Permission = 1 << 10
	SendMessages    Permission = 1 << 11
	EmbedLinks      Permission = 1 << 14
	AttachFiles     Permission = 1 << 15
	ReadHistory     Permission = 1 << 16
	MentionEveryone Permission = 1 << 17
	CreateThreads   Permission = 1 << 35
	SendInThreads   Permission = 1 << 38
	// ManageThreads stands also for having been invited to a private thread.
	ManageThreads Permission = 1 << 34

	manageServer   Permission = 1 << 5
	allPermissions            = AddReactions | ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadHistory | MentionEveryone | CreateThreads | SendInThreads | ManageThreads
)

func (p Permission) text() string { return decimal(int64(p)) }

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

// firstGuild has many divisors, so that guild n is on shard n modulo the count.
const firstGuild = 720720 * 100000

const firstUser, firstDM = 2e17, 25e16

// GuildID returns the server's id.
func (a Actor) GuildID() string { return decimal((firstGuild + int64(a.Guild)) << 22) }

// UserID returns the user's id.
func (a Actor) UserID() string { return decimal(firstUser + int64(a.User)) }

func (a Actor) user() object {
	return object{"id": a.UserID(), "username": fmt.Sprintf("user%03d", a.User), "global_name": orNull(a.GlobalName)}
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func botUser() object { return object{"id": botID, "username": "wordbot", "bot": true} }

// Channel types.
const textChannel, directChannel, groupChannel, threadChannel, privateThread = 0, 1, 3, 11, 12

type channel struct {
	id         string
	kind       int
	guild      int    // 0 for a direct message, whose events also go to the first shard
	parent     string // if it is a thread
	denied     Permission
	overwrites []object // beside the bot's own
	deleted    bool
	refusesBot bool      // if it is a direct message
	joined     bool      // if it is a private thread
	erased     []*stored // deleted messages, whose nonces Discord still knows
	history    []*stored // oldest first
}

func (c *channel) allows(p Permission) bool { return c.denied&p == 0 }

func (c *channel) inGuild() bool { return c.kind != directChannel && c.kind != groupChannel }

func (s *Server) hasBot(c *channel) bool {
	return c.kind == directChannel || c.inGuild() && s.guilds[c.guild]
}

// place adds the channel's server to an event, if it has one.
func (c *channel) place(event object) object {
	if c.inGuild() {
		event["guild_id"] = Actor{Guild: c.guild}.GuildID()
	}
	return event
}

func (c *channel) json() object {
	about := c.place(object{"id": c.id, "type": c.kind})
	if c.kind == textChannel {
		about["permission_overwrites"] = append([]object{{"id": botID, "type": 1, "allow": "0", "deny": c.denied.text()}}, c.overwrites...)
		about["name"] = "channel-" + c.id[len(c.id)-2:]
	}
	if c.parent != "" {
		about["parent_id"] = c.parent
	}
	if len(c.history) > 0 {
		about["last_message_id"] = c.history[len(c.history)-1].ID
	}
	return about
}

func (c *channel) message(id string) *stored {
	for _, m := range slices.Backward(c.history) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// channelOf returns nil for a thread that was never opened.
func (s *Server) channelOf(a Actor) *channel {
	if a.Thread != "" {
		return s.channels[a.Thread]
	}
	c := &channel{id: decimal((firstGuild+int64(a.Guild))<<22 + 1 + int64(a.Channel)), kind: textChannel, guild: a.Guild}
	switch {
	case a.Direct:
		c = &channel{id: decimal(firstDM + int64(a.User)), kind: directChannel}
	case a.GroupDM:
		c = &channel{id: decimal(26e16 + int64(a.Channel)), kind: groupChannel}
	case a.PrivateThread:
		c.parent = c.id
		c.id, c.kind = decimal(27e16+int64(a.Guild)<<22+int64(a.Channel)), privateThread
	}
	if known := s.channels[c.id]; known != nil {
		return known
	}
	s.channels[c.id] = c
	if c.kind == textChannel {
		s.dispatch(c.guild, "CHANNEL_CREATE", c.json())
	}
	return c
}

// ChannelID returns the id of the actor's channel or thread.
func (s *Server) ChannelID(a Actor) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.channelOf(a); c != nil {
		return c.id
	}
	return ""
}

// Messages returns the bot's posts in the actor's channel as they now stand,
// oldest first. Answers to commands are not kept; see [Exchange].
func (s *Server) Messages(a Actor) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	var posts []Message
	if c := s.channelOf(a); c != nil {
		for _, m := range c.history {
			if m.author == nil {
				posts = append(posts, m.Message)
			}
		}
	}
	return posts
}

// Deny takes permissions from the bot in the actor's channel, and restores all others.
func (s *Server) Deny(a Actor, p Permission) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channelOf(a).denied = p
}

// DeleteChannel deletes the actor's channel.
func (s *Server) DeleteChannel(a Actor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channelOf(a)
	c.deleted = true
	s.dispatch(c.guild, "CHANNEL_DELETE", c.json())
}
