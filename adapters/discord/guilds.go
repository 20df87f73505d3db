package discord

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/bot/chat"
)

const maxThreads = 16384

// guilds knows which servers the bot is in and, for thread guesses, which of
// their channels are not threads. That list is complete, unlike the threads'.
type guilds struct {
	withChannels bool
	parents      *lru.Cache[string, string] // the channels of the latest threads

	mu       sync.Mutex
	self     string              // the bot's user id
	channels map[string][]uint64 // by server
}

func newGuilds(withChannels bool) *guilds {
	parents, _ := lru.New[string, string](maxThreads) // fails only for a size below 1
	return &guilds{withChannels: withChannels, parents: parents, channels: map[string][]uint64{}}
}

// guildEvent has the fields that matter in any event about servers or channels.
type guildEvent struct {
	ID          string `json:"id"`
	GuildID     string `json:"guild_id"`
	ParentID    string `json:"parent_id"`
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
	Threads []guildEvent `json:"threads"`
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
	case "CHANNEL_CREATE":
		g.setChannel(e, true)
	case "CHANNEL_DELETE":
		g.setChannel(e, false)
		if e.GuildID != "" {
			return []chat.Event{chat.ChannelDeleted{Group: platform.ID(e.GuildID), Channel: platform.ID(e.ID)}}, nil
		}
	default:
		g.noteThreads(e)
	}
	return nil, nil
}

func (g *guilds) noteThreads(threads ...guildEvent) {
	for _, thread := range threads {
		if g.withChannels && thread.ParentID != "" {
			g.parents.Add(thread.ID, thread.ParentID)
		}
	}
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
	for _, channel := range e.Channels {
		channels = append(channels, snowflake(channel.ID))
	}
	_, known := g.channels[e.ID]
	g.channels[e.ID] = nil
	if g.withChannels {
		g.channels[e.ID] = slices.Clone(channels)
	}
	g.noteThreads(e.Threads...)
	if !known {
		events = append(events, chat.Joined{Group: platform.ID(e.ID)})
	}
	if !known || joinedLately(e.JoinedAt) {
		if channel := welcomeChannel(data, g.self); channel != "" {
			events = append(events, chat.Invited{Group: platform.ID(e.ID), Channel: platform.ID(channel), Locale: e.Locale})
		}
	}
	// The list has the channels that are hidden from the bot too. A server in an outage comes with none.
	if listed := snowflakeAt(time.Now()); !e.Unavailable && len(channels) > 0 {
		events = append(events, chat.ChannelList{Group: platform.ID(e.ID), Lacks: func(channel chat.ID) bool {
			id := snowflake(channel.Native())
			return id < listed && !slices.Contains(channels, id)
		}})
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
