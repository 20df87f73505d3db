package fakediscord

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
)

const (
	// ApplicationID is the client id.
	ApplicationID = botID
	// ClientSecret goes with it.
	ClientSecret = "not-a-real-Client_Secret-4-tests"
	// UserTokenPrefix starts every user's access token.
	UserTokenPrefix = "user-token-"

	embedded = 1 << 17
)

// activities holds the running instances, and what OAuth2 has given to users.
type activities struct {
	instances     map[string]*instance
	codes, tokens map[string]Actor
}

type instance struct {
	channel *channel
	users   []string
}

// EnterActivity puts a user into the instance in their channel, as their client does at a launch, and returns its id.
func (s *Server) EnterActivity(a Actor) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channelOf(a)
	id := "i-" + botID + "-" + c.id
	if s.activities.instances[id] == nil {
		s.activities.instances[id] = &instance{channel: c}
	}
	running := s.activities.instances[id]
	running.users = append(running.users, a.UserID())
	if a.Nick != "" {
		s.nicks[[2]string{a.GuildID(), a.UserID()}] = a.Nick
	}
	return id
}

// Authorize returns the code that a user's client gives for the command AUTHORIZE. It works once.
func (s *Server) Authorize(a Actor) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	code := rand.Text()
	s.activities.codes[code] = a
	return code
}

func (s *Server) grant(c *call) response {
	s.stats.Grants++
	refuse := func(status int, why string) response { return response{status: status, body: object{"error": why}} }
	if id, secret, _ := c.BasicAuth(); id != botID || secret != ClientSecret {
		return refuse(http.StatusUnauthorized, "invalid_client")
	}
	token := UserTokenPrefix + rand.Text()
	switch a, known := s.activities.codes[c.PostFormValue("code")]; {
	case c.PostFormValue("grant_type") == "client_credentials":
	case c.PostFormValue("grant_type") != "authorization_code":
		return refuse(http.StatusBadRequest, "unsupported_grant_type")
	case !known:
		return refuse(http.StatusBadRequest, "invalid_grant")
	default:
		delete(s.activities.codes, c.PostFormValue("code"))
		s.activities.tokens[token] = a
	}
	return ok(object{"access_token": token, "token_type": "Bearer", "expires_in": 604800, "scope": "identify"})
}

// getSelf describes the user whose token it is given, or else the bot.
func (s *Server) getSelf(c *call) response {
	if a, known := s.activities.tokens[strings.TrimPrefix(c.Header.Get("Authorization"), "Bearer ")]; known {
		return ok(a.user())
	}
	return s.asBot(func(*call) response { return ok(botUser()) })(c)
}

func (s *Server) getInstance(c *call) response {
	s.stats.InstanceReads++
	running := s.activities.instances[c.PathValue("instance")]
	if running == nil {
		return failure(http.StatusNotFound, 0, "404: Not Found")
	}
	location := running.channel.place(object{"id": "location", "kind": "pc", "channel_id": running.channel.id})
	if running.channel.inGuild() {
		location["kind"] = "gc"
	}
	return ok(object{"application_id": botID, "instance_id": c.PathValue("instance"), "launch_id": s.newID(), "location": location, "users": slices.Clone(running.users)})
}
