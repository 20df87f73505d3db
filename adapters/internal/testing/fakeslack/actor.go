package fakeslack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Actor is a user in a channel.
type Actor struct {
	Team          string // the installation's; by default the workspace
	Channel, User string
}

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Command types a line such as "/ladder hit cog".
func (s *Server) Command(a Actor, line string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.begin(slashCommands, a)
	command, text, _ := strings.Cut(line, " ")
	payload := object{
		"api_app_id": appID, "command": command, "text": entities.Replace(text), "is_enterprise_install": strconv.FormatBool(s.options.Install == AcrossGrid),
		"team_id": e.actor.Team, "channel_id": a.Channel, "user_id": a.User, "user_name": strings.ToLower(a.User),
		"trigger_id": e.id, "response_url": s.http.URL + "/respond/" + e.id,
	}
	if s.options.Install != InWorkspace {
		payload["enterprise_id"] = s.organisation
	}
	return s.send(e, payload)
}

// Press uses the button or option with that label, on a message, in a modal or on the Home tab.
func (s *Server) Press(a Actor, on Message, label string) *Exchange {
	return s.Choose(a, on, label, "")
}

// Choose picks a channel from the menu of channels with that prompt.
func (s *Server) Choose(a Actor, on Message, label, channel string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.begin(interactive, a)
	i := slices.IndexFunc(on.Controls, func(c Control) bool { return c.Label == label })
	if i < 0 {
		e.fail(fmt.Errorf("there is no control %q", label))
		return e
	}
	control := on.Controls[i]
	action := object{"type": "button", "value": control.Value, "text": object{"type": "plain_text", "text": entities.Replace(label)}}
	if control.option {
		action = object{"type": "static_select", "selected_option": object{"value": control.Value}}
	}
	if channel != "" {
		action = object{"type": "channels_select", "selected_channel": channel}
	}
	action["action_id"], action["action_ts"] = control.Action, s.newTS()
	payload := object{"type": "block_actions", "actions": []object{action}}
	if on.Home {
		return s.sendFromHome(e, payload)
	}
	if on.Modal != "" {
		return s.sendFromModal(e, on, payload)
	}
	e.pressed = &on
	return s.sendInteraction(e, payload, object{
		"channel": object{"id": on.Channel}, "response_url": s.http.URL + "/respond/" + e.id,
		"container": object{"type": "message", "channel_id": on.Channel, "message_ts": on.TS, "thread_ts": on.Thread, "is_ephemeral": on.To != ""},
	})
}

// Submit enters a text in each of a modal's inputs.
func (s *Server) Submit(a Actor, in Message, texts ...string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.begin(interactive, a)
	e.submit = true
	return s.sendFromModal(e, in, object{"type": "view_submission"}, texts...)
}

func (s *Server) sendFromModal(e *Exchange, shown Message, payload object, texts ...string) *Exchange {
	open, ok := s.modals.Get(shown.Modal)
	if !ok || e.submit && (len(texts) == 0 || len(texts) != len(open.shown.Fields)) {
		e.fail(fmt.Errorf("the modal %q is closed, or has not that many inputs", shown.Modal))
		return e
	}
	e.modal, open.latest = open, e
	view := open.json(e.actor.Team)
	values := object{}
	for i, field := range open.shown.Fields {
		if e.submit {
			field.Value = texts[i]
		}
		values[field.block] = object{field.action: object{"value": field.Value}}
	}
	view["title"], view["state"] = open.view.Title, object{"values": values}
	return s.sendInteraction(e, payload, object{"view": view})
}

func (s *Server) sendInteraction(e *Exchange, payload, place object) *Exchange {
	maps.Copy(payload, place)
	payload["trigger_id"], payload["team"] = e.id, object{"id": e.actor.Team}
	if s.options.Install != InWorkspace {
		payload["enterprise"] = object{"id": s.organisation}
	}
	if s.options.Install == AcrossGrid {
		payload["team"], payload["is_enterprise_install"] = nil, true
	}
	payload["user"] = object{"id": e.actor.User, "username": strings.ToLower(e.actor.User), "team_id": s.user(e.actor.User).Team}
	return s.send(e, payload)
}

// Say writes a message in the thread with that timestamp, or in the channel if
// it is empty. Its answer is a reaction, or a message if it is at the top level
// of a [DirectChannel].
func (s *Server) Say(a Actor, thread, text string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	e, ts := s.begin(eventsAPI, a), s.newTS()
	if s.endpoint != nil && channelType(a.Channel) != "im" && !s.grants("channels:history") {
		e.fail(ErrUnheard)
		return e
	}
	s.exchanges.Add(a.Channel+"/"+ts, e)
	said := object{"type": "message", "channel": a.Channel, "user": a.User, "text": entities.Replace(text), "ts": ts, "thread_ts": thread}
	said["channel_type"] = channelType(a.Channel)
	if in := s.channel(a.Channel); thread == "" && a.Channel == DirectChannel(a.User) {
		in.waiting = append(in.stillWaiting(), e)
	}
	if slices.ContainsFunc(s.channel(a.Channel).posts, func(m *Message) bool { return m.TS == thread }) {
		said["parent_user_id"] = s.botUser
	}
	return s.sendEvent(e, said)
}

// Event sends any event of the Events API, given as JSON.
func (s *Server) Event(event string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sendEvent(s.begin(eventsAPI, Actor{}), json.RawMessage(event))
}

// Envelope sends an envelope of any type, with a payload given as JSON.
func (s *Server) Envelope(kind, payload string) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.send(s.begin(kind, Actor{}), json.RawMessage(payload))
}

func (s *Server) sendEvent(e *Exchange, event any) *Exchange {
	installed := object{"team_id": e.actor.Team, "user_id": s.botUser, "is_bot": true}
	if s.options.Install != InWorkspace {
		installed["enterprise_id"] = s.organisation
	}
	if s.options.Install == AcrossGrid {
		installed["team_id"], installed["is_enterprise_install"] = nil, true
	}
	return s.send(e, object{
		"type": "event_callback", "api_app_id": appID, "event_id": e.id, "event_time": e.sent.Unix(), "event": event,
		"team_id": s.user(e.actor.User).Team, "authorizations": []object{installed},
	})
}

func (s *Server) begin(kind string, a Actor) *Exchange {
	a.Team = cmp.Or(a.Team, s.team)
	s.claim(a.Channel, a.User)
	return &Exchange{
		server: s, id: s.newID("E"), kind: kind, actor: a, sent: time.Now(),
		acked: make(chan struct{}), answered: make(chan struct{}), failed: make(chan struct{}),
	}
}

func (s *Server) send(e *Exchange, payload any) *Exchange {
	e.payload = payload
	s.exchanges.Add(e.id, e)
	if e.kind != eventsAPI && !e.closing {
		in := s.channel(e.actor.Channel)
		in.waiting = append(in.stillWaiting(), e)
	}
	if s.endpoint != nil {
		s.request(e)
	} else {
		s.deliver(e)
	}
	return e
}
