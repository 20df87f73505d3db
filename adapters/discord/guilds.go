package discord

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/bot/chat"
)

// guilds knows which servers the bot is in and, for thread guesses, which of
// their channels are not threads. That list is complete, unlike the threads'.
type guilds struct {
	withChannels bool

	mu       sync.Mutex
	self     string              // the bot's user id
	channels map[string][]uint64 // by server
}

func newGuilds(withChannels bool) *guilds {
	return &guilds{withChannels: withChannels, channels: map[string][]uint64{}}
}

// guildEvent has the fields that matter in any event about servers or channels.
type guildEvent struct {
	ID          string `json:"id"`
	GuildID     string `json:"guild_id"`
	Unavailable bool   `json:"unavailable"`
	JoinedAt    string `json:"joined_at"`
	Locale      string `json:"preferred_locale"`
	User        user   `json:"user"`
	Guilds      []struct {
		ID string `json:"id"`
	} `json:"guilds"`
	Channels []struct {
		ID string `json:"id"`
	} `json:"channels"`
}

// update takes in READY or an event about a server or a channel, and returns what the bot should hear.
func (g *guilds) update(from gateway.Shard, name string, data json.RawMessage) ([]chat.Event, error) {
	var e guildEvent
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	switch name {
	case "READY":
		return []chat.Event{g.ready(from, e)}, nil
	case "GUILD_CREATE":
		return g.created(e, data), nil
	case "GUILD_DELETE":
		return g.deleted(e), nil
	}
	g.setChannel(e, name == "CHANNEL_CREATE")
	return nil, nil
}

func (g *guilds) ready(from gateway.Shard, e guildEvent) chat.Event {
	g.self = e.User.ID
	maps.DeleteFunc(g.channels, func(guild string, _ []uint64) bool { return from.Holds(guild) })
	roster := chat.Roster{Platform: platform, Covers: func(group chat.ID) bool {
		return group.Platform() == platform && from.Holds(group.Native())
	}}
	for _, guild := range e.Guilds {
		g.channels[guild.ID] = nil
		roster.Groups = append(roster.Groups, platform.ID(guild.ID))
	}
	return roster
}

// created also comes for each server named in READY, and after an outage.
func (g *guilds) created(e guildEvent, data json.RawMessage) (events []chat.Event) {
	var channels []uint64
	if g.withChannels {
		for _, channel := range e.Channels {
			channels = append(channels, snowflake(channel.ID))
		}
	}
	_, known := g.channels[e.ID]
	g.channels[e.ID] = channels
	if !known {
		events = append(events, chat.Joined{Group: platform.ID(e.ID)})
	}
	if !known || joinedLately(e.JoinedAt) {
		if channel := welcomeChannel(data, g.self); channel != "" {
			events = append(events, chat.Invited{Group: platform.ID(e.ID), Channel: platform.ID(channel), Locale: e.Locale})
		}
	}
	return events
}

func (g *guilds) deleted(e guildEvent) []chat.Event {
	if e.Unavailable {
		return nil
	}
	delete(g.channels, e.ID)
	return []chat.Event{chat.Removed{Group: platform.ID(e.ID)}}
}

func (g *guilds) setChannel(e guildEvent, exists bool) {
	channels, known := g.channels[e.GuildID]
	if !known || !g.withChannels {
		return
	}
	id := snowflake(e.ID)
	channels = slices.DeleteFunc(channels, func(other uint64) bool { return other == id })
	if exists {
		channels = append(channels, id)
	}
	g.channels[e.GuildID] = channels
}

func (g *guilds) mayBeThread(guild, channel string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return !slices.Contains(g.channels[guild], snowflake(channel))
}
