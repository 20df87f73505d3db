package fakeslack

import (
	"maps"
	"slices"
	"strings"
)

// MakePrivate makes a channel private, with these members beside the bot.
func (s *Server) MakePrivate(channel string, members ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channel(channel).members = append([]string{s.botUser}, members...)
}

// named returns what every description of a channel holds. Its name is its id in lower case.
func (s *Server) named(id string) object {
	return object{"id": id, "name": strings.ToLower(id), "is_private": s.channel(id).members != nil}
}

// listMembers gives two members a page, since Slack may give fewer than were asked for.
func (s *Server) listMembers(args arguments) (object, *refusal) {
	in := s.channel(args["channel"])
	if in.access == Hidden {
		return nil, &refusal{code: string(Hidden)}
	}
	rest, next := in.members[max(slices.Index(in.members, args["cursor"]), 0):], ""
	if len(rest) > 2 {
		rest, next = rest[:2], rest[2]
	}
	return object{"members": rest, "response_metadata": object{"next_cursor": next}}, nil
}

// listConversations lists the bot's channels, or else its direct conversations.
func (s *Server) listConversations(args arguments) (object, *refusal) {
	if !strings.Contains(args["types"], "_channel") {
		return s.listDirect(args)
	}
	joined := []object{}
	for _, id := range slices.Sorted(maps.Keys(s.channels)) {
		if access := s.channels[id].access; channelType(id) != "im" && access != Hidden && access != Outside {
			joined = append(joined, s.named(id))
		}
	}
	return object{"channels": joined}, nil
}
