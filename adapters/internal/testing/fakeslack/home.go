package fakeslack

func (s *Server) homeOf(user string) *surface {
	if s.homes[user] == nil {
		s.homes[user] = &surface{id: "VHOME" + user}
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
	if user == "" {
		return nil, s.blame("invalid_arguments", "the view is no user's Home tab")
	}
	return s.show(s.homeOf(user), "home", args["view"], Message{Home: true, To: user})
}

// sendFromHome sends a press that has a view, but no channel or response URL.
func (s *Server) sendFromHome(e *Exchange, payload object) *Exchange {
	tab := s.homeOf(e.actor.User)
	e.actor.Channel = DirectChannel(e.actor.User) // where a message in answer would go
	return s.sendInteraction(e, payload, object{"container": object{"type": "view", "view_id": tab.id}, "view": tab.json(e.actor.Team)})
}
