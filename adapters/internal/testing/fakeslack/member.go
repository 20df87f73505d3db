package fakeslack

import "strings"

// DirectChannel returns the id of a user's conversation with the bot.
func DirectChannel(user string) string { return "D" + user }

// conversation returns the channel that a post is for, which may be named by a user's id.
func conversation(id string) string {
	if strings.HasPrefix(id, "U") {
		return DirectChannel(id)
	}
	return id
}

func channelType(id string) string {
	if strings.HasPrefix(id, "D") {
		return "im"
	}
	return "channel"
}

// Invite has the actor add the bot to their channel.
func (s *Server) Invite(a Actor) *Exchange {
	s.SetAccess(a.Channel, Member)
	return s.join(Actor{Team: a.Team, Channel: a.Channel, User: botUser}, a.User)
}

// Enter has the actor join their channel.
func (s *Server) Enter(a Actor) *Exchange { return s.join(a, "") }

func (s *Server) join(a Actor, inviter string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sendEvent(s.begin(eventsAPI, a), object{
		"type": "member_joined_channel", "user": a.User, "channel": a.Channel, "channel_type": "C", "event_ts": s.newTS(),
		"inviter": inviter,
	})
}

// AddUserGroup makes a user group. Its handle has no @.
func (s *Server) AddUserGroup(id, handle string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.userGroups = append(s.userGroups, object{"id": id, "handle": handle})
}

func (s *Server) listUserGroups(arguments) (object, *refusal) {
	return object{"usergroups": s.userGroups}, nil
}
