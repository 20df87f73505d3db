package fakediscord

import (
	"net/http"
	"slices"
)

// The permissions that matter to roles.
const (
	Administrator  Permission = 1 << 3
	ManageMessages Permission = 1 << 13
	ManageRoles    Permission = 1 << 28
)

// BotID is the id of the bot's user, for [Role.Members].
const BotID = botID

// Holders returns the ids of the users who have a role.
func (s *Server) Holders(guild int, role string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.role(guild, role); r != nil {
		return slices.Clone(r.Members)
	}
	return nil
}

func (s *Server) role(guild int, id string) *Role {
	roles := s.details[guild].Roles
	if i := slices.IndexFunc(roles, func(r Role) bool { return r.ID == id }); i >= 0 {
		return &roles[i]
	}
	return nil
}

// inGuild serves a route of a server that the bot is in.
func (s *Server) inGuild(next func(c *call, guild int) response) handler {
	return s.asBot(func(c *call) response {
		for guild := range s.guilds {
			if (Actor{Guild: guild}).GuildID() == c.PathValue("guild") {
				return next(c, guild)
			}
		}
		return failure(http.StatusNotFound, 10004, "Unknown Guild")
	})
}

func (s *Server) getGuild(_ *call, guild int) response { return ok(s.guildJSON(guild, nil)) }

func (s *Server) listChannels(_ *call, guild int) response {
	channels := s.textChannels()[guild]
	for _, c := range channels {
		overwrites, _ := c["permission_overwrites"].([]object)
		for _, r := range s.details[guild].Roles {
			overwrites = append(overwrites, object{"id": r.ID, "type": 0, "allow": r.InChannels.text(), "deny": "0"})
		}
		c["permission_overwrites"] = overwrites
	}
	return ok(channels)
}

func (s *Server) rolesOf(guildID, user string) []string {
	held := []string{}
	for guild, g := range s.details {
		for _, r := range g.Roles {
			if (Actor{Guild: guild}).GuildID() == guildID && slices.Contains(r.Members, user) {
				held = append(held, r.ID)
			}
		}
	}
	return held
}

func (s *Server) changeRole(c *call, guild int) response {
	role, user := s.role(guild, c.PathValue("role")), c.PathValue("user")
	if role == nil {
		return failure(http.StatusNotFound, 10011, "Unknown Role")
	} else if member := s.getMember(c); member.status != http.StatusOK {
		return member
	}
	botHas := func(wanted func(Role) bool) bool {
		return slices.ContainsFunc(s.details[guild].Roles, func(r Role) bool { return slices.Contains(r.Members, botID) && wanted(r) })
	}
	if role.Managed || !botHas(func(r Role) bool { return r.Position > role.Position }) ||
		!botHas(func(r Role) bool { return r.Permissions&(ManageRoles|Administrator) != 0 }) {
		return forbidden()
	}
	role.Members = slices.DeleteFunc(role.Members, func(other string) bool { return other == user })
	if c.Method == http.MethodPut {
		role.Members = append(role.Members, user)
	}
	return noContent()
}
