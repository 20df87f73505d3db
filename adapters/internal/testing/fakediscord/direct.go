package fakediscord

import (
	"net/http"
	"strconv"
)

// RefuseDMs turns off the actor's direct messages. As on Discord, the
// conversation still opens, and the message is refused.
func (s *Server) RefuseDMs(a Actor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channelOf(Actor{User: a.User, Direct: true}).refusesBot = true
}

// Reword edits a message that the actor has written.
func (s *Server) Reword(a Actor, said *Exchange, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channelOf(a)
	m := c.message(said.id)
	m.content = text
	s.dispatch(c.guild, "MESSAGE_UPDATE", m.json(c))
}

func (s *Server) openDM(c *call) response {
	var body struct {
		Recipient string `json:"recipient_id"`
	}
	if err := c.decode(&body); err != nil {
		return s.invalid(c, err)
	}
	id, err := strconv.ParseInt(body.Recipient, 10, 64)
	if err != nil || id < firstUser || id >= firstDM {
		return failure(http.StatusNotFound, 10013, "Unknown User")
	}
	s.stats.DMsOpened++
	return ok(s.channelOf(Actor{User: int(id - firstUser), Direct: true}).json())
}
