package fakediscord

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Guild describes a server. The zero value added the bot long ago, and has no
// system channel and no role but @everyone.
type Guild struct {
	JoinedAt        time.Time
	SystemChannelID string
	OwnerID         string
	Roles           []Role
	Locale          string // by default "en-US"
}

// Role is one of a server's roles.
type Role struct {
	ID, Name             string
	Mentionable, Managed bool
	Position             int
	// InChannels is what each channel allows to the role, besides its Permissions.
	Permissions, InChannels Permission
	// Members holds the ids of the users who have it.
	Members []string
}

// Describe sets what a server's events and routes say of it from now on.
func (s *Server) Describe(guild int, g Guild) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.details[guild] = g
}

// Join adds the bot to a server, or ends the server's outage.
func (s *Server) Join(guild int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.guilds[guild] = true
	s.dispatch(guild, "GUILD_CREATE", s.guildJSON(guild, s.textChannels()[guild]))
}

// Remove takes the bot out of a server.
func (s *Server) Remove(guild int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.guilds, guild)
	s.dispatch(guild, "GUILD_DELETE", object{"id": Actor{Guild: guild}.GuildID()})
}

// Leave takes the actor out of their server. Without a privileged intent, no event says so.
func (s *Server) Leave(a Actor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leavers = append(s.leavers, [2]string{a.GuildID(), a.UserID()})
}

func (s *Server) getMember(c *call) response {
	member := [2]string{c.PathValue("guild"), c.PathValue("user")}
	if id, _ := strconv.ParseInt(member[0], 10, 64); !s.guilds[int(id>>22-firstGuild)] {
		return failure(http.StatusNotFound, 10004, "Unknown Guild")
	}
	if slices.Contains(s.leavers, member) {
		return failure(http.StatusNotFound, 10007, "Unknown Member")
	}
	return ok(object{"user": object{"id": c.PathValue("user")}, "nick": orNull(s.nicks[member]), "roles": s.rolesOf(c.PathValue("guild"), c.PathValue("user"))})
}

// Outage announces that a server is unavailable.
func (s *Server) Outage(guild int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dispatch(guild, "GUILD_DELETE", object{"id": Actor{Guild: guild}.GuildID(), "unavailable": true})
}

func (s *Server) textChannels() map[int][]object {
	byGuild := map[int][]object{}
	for _, c := range s.channels {
		if c.kind == textChannel && !c.deleted {
			byGuild[c.guild] = append(byGuild[c.guild], c.json())
		}
	}
	return byGuild
}

func (s *Server) guildJSON(guild int, channels []object) object {
	g := s.details[guild]
	joinedAt := cmp.Or(g.JoinedAt, time.UnixMilli(epoch))
	return object{
		"id": Actor{Guild: guild}.GuildID(), "name": "Server " + strconv.Itoa(guild), "channels": channels, "owner_id": g.OwnerID,
		"joined_at": joinedAt.UTC().Format("2006-01-02T15:04:05.000000-07:00"), "system_channel_id": orNull(g.SystemChannelID),
		"preferred_locale": cmp.Or(g.Locale, "en-US"),
		"roles":            s.roles(guild), "members": []object{{"user": botUser(), "roles": []string{}}},
	}
}

func (s *Server) roles(guild int) []object {
	roles := []object{{"id": Actor{Guild: guild}.GuildID(), "name": "@everyone", "permissions": allPermissions.text(), "mentionable": false}}
	for _, r := range s.details[guild].Roles {
		roles = append(roles, r.json())
	}
	return roles
}

func (r Role) json() object {
	return object{"id": r.ID, "name": r.Name, "permissions": r.Permissions.text(), "mentionable": r.Mentionable, "managed": r.Managed, "position": r.Position}
}

func (s *Server) mentionedRoles(guild int, text string) object {
	resolved := object{}
	for _, r := range s.details[guild].Roles {
		if strings.Contains(text, "<@&"+r.ID+">") {
			resolved[r.ID] = r.json()
		}
	}
	return resolved
}

func (s *Server) listRoles(_ *call, guild int) response {
	s.stats.RoleLists++
	return ok(s.roles(guild))
}

// listGuilds gives a page of the bot's servers, in the order of their ids.
func (s *Server) listGuilds(c *call) response {
	const pageLength = 200
	after, _ := strconv.ParseUint(c.URL.Query().Get("after"), 10, 64) // 0 for the first page
	page := []object{}
	for _, guild := range slices.Sorted(maps.Keys(s.guilds)) {
		id := Actor{Guild: guild}.GuildID()
		if number, _ := strconv.ParseUint(id, 10, 64); number > after && len(page) < pageLength {
			page = append(page, object{"id": id})
		}
	}
	return ok(page)
}
