package fakeslack

import (
	"maps"
	"slices"
	"strings"
)

// DirectChannel returns the id of a user's conversation with the bot.
func DirectChannel(user string) string { return "D" + user }

// conversation returns the channel that a post is for, which may be named by a user's id.
func conversation(id string) string {
	if strings.HasPrefix(id, "U") {
		return DirectChannel(id)
	}
	return id
}

func (*Server) openDirect(args arguments) (object, *refusal) {
	return object{"channel": object{"id": DirectChannel(args["users"])}}, nil
}

// listDirect gives one conversation a page, since Slack may give fewer than were asked for.
func (s *Server) listDirect(args arguments) (object, *refusal) {
	for _, id := range slices.Sorted(maps.Keys(s.channels)) {
		if user, direct := strings.CutPrefix(id, "D"); direct && id > args["cursor"] {
			return object{"channels": []object{{"id": id, "user": user}}, "response_metadata": object{"next_cursor": id}}, nil
		}
	}
	return object{"channels": []object{}}, nil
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
	return s.join(Actor{Team: a.Team, Channel: a.Channel, User: s.botUser}, a.User)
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

func (s *Server) listUserGroups(args arguments) (object, *refusal) {
	if s.endpoint != nil && s.options.Install == AcrossGrid && args["team_id"] == "" {
		return nil, s.blame("missing_argument", "an organisation's token must name a workspace")
	}
	return object{"usergroups": s.userGroups}, nil
}
