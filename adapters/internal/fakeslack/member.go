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

// Invite adds the bot to the actor's channel.
func (s *Server) Invite(a Actor) *Exchange {
	s.SetAccess(a.Channel, Member)
	return s.Enter(Actor{Team: a.Team, Channel: a.Channel, User: botUser})
}

// Enter has the actor join their channel.
func (s *Server) Enter(a Actor) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sendEvent(s.begin(eventsAPI, a), object{
		"type": "member_joined_channel", "user": a.User, "channel": a.Channel, "channel_type": "C", "event_ts": s.newTS(),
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
