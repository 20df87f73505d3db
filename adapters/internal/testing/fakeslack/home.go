package fakeslack

import "encoding/json"

// homeTab is a user's Home tab.
type homeTab struct {
	view   view
	shown  Message
	latest *Exchange // the visit that the next page answers
}

func (s *Server) homeOf(user string) *homeTab {
	if s.homes[user] == nil {
		s.homes[user] = &homeTab{}
	}
	return s.homes[user]
}

// Visit opens a tab of the app, "home" or "messages". Its answer is the Home tab's next page.
func (s *Server) Visit(user, tab string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.begin(eventsAPI, Actor{Channel: DirectChannel(user), User: user})
	s.homeOf(user).latest = e
	return s.sendEvent(e, object{"type": "app_home_opened", "user": user, "channel": e.actor.Channel, "tab": tab, "event_ts": s.newTS()})
}

// Home returns what a user's Home tab shows now.
func (s *Server) Home(user string) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.homeOf(user).shown
}

func (s *Server) publishView(args arguments) (object, *refusal) {
	user := args["user_id"]
	var v view
	if err := json.Unmarshal([]byte(args["view"]), &v); err != nil || v.Type != "home" || user == "" {
		return nil, s.blame("invalid_arguments", "the view is no user's Home tab")
	}
	r := reader{server: s, out: Message{Home: true, To: user}}
	r.blocks(v.Blocks, 100)
	r.Length("private_metadata", v.Metadata, 0, 3000)
	if refused := r.finish(); refused != nil {
		return nil, refused
	}
	tab := s.homeOf(user)
	tab.view, tab.shown = v, r.out
	if tab.latest != nil {
		s.settle(tab.latest, Answer{Message: tab.shown})
	}
	return object{"view": object{"id": "VHOME" + user}}, nil
}

// sendFromHome sends a press that has a view, but no channel or response URL.
func (s *Server) sendFromHome(e *Exchange, payload object) *Exchange {
	page := s.homeOf(e.actor.User).view
	e.actor.Channel = DirectChannel(e.actor.User) // where a message in answer would go
	return s.sendInteraction(e, payload, object{
		"container": object{"type": "view", "view_id": "VHOME" + e.actor.User},
		"view": object{
			"id": "VHOME" + e.actor.User, "type": page.Type, "app_installed_team_id": e.actor.Team,
			"blocks": page.Blocks, "private_metadata": page.Metadata,
		},
	})
}
