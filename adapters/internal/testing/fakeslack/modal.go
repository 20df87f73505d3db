package fakeslack

import (
	"bytes"
	"encoding/json"
	"time"
)

// surface is a modal, or a user's Home tab.
type surface struct {
	id     string
	view   view
	shown  Message
	latest *Exchange // what the next update answers
}

type view struct {
	Type                 string
	Title, Submit, Close *node
	Blocks               json.RawMessage
	Metadata             string `json:"private_metadata"`
	NotifyOnClose        bool   `json:"notify_on_close"`
}

// json adds a field to each linked picture, as Slack does when it sends a view back.
func (on *surface) json(team string) object {
	blocks := bytes.ReplaceAll(on.view.Blocks, []byte(`"image_url":`), []byte(`"image_width":640,"image_url":`))
	return object{"id": on.id, "type": on.view.Type, "app_installed_team_id": team, "blocks": json.RawMessage(blocks), "private_metadata": on.view.Metadata}
}

// Modal returns what a modal shows now, or false if it has closed.
func (s *Server) Modal(id string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if open, ok := s.modals.Peek(id); ok {
		return open.shown, true
	}
	return Message{}, false
}

// CloseModal closes a modal. The bot is told only if the view asked for that.
func (s *Server) CloseModal(a Actor, shown Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if open, ok := s.modals.Peek(shown.Modal); ok && open.view.NotifyOnClose {
		e := s.begin(interactive, a)
		e.closing = true
		s.sendFromModal(e, shown, object{"type": "view_closed"})
	}
	s.modals.Remove(shown.Modal)
}

func (s *Server) openView(args arguments) (object, *refusal) {
	e, known := s.exchanges.Peek(args["trigger_id"])
	switch {
	case !known:
		return nil, s.blame("invalid_trigger_id", "no such trigger")
	case e.triggered:
		return nil, s.blame("exchanged_trigger_id", "a trigger works once")
	case time.Since(e.sent) > ackDeadline && !s.options.Patient:
		return nil, s.blame("expired_trigger_id", "a trigger lasts three seconds")
	}
	e.triggered = true
	return s.showView(&surface{id: s.newID("V"), latest: e}, args["view"])
}

func (s *Server) updateView(args arguments) (object, *refusal) {
	open, ok := s.modals.Get(args["view_id"])
	if !ok {
		return nil, &refusal{code: "not_found"}
	}
	return s.showView(open, args["view"])
}

func (s *Server) showView(modal *surface, body string) (object, *refusal) {
	result, refused := s.show(modal, "modal", body, Message{Modal: modal.id, Channel: modal.latest.actor.Channel, To: modal.latest.actor.User})
	if refused == nil {
		s.modals.Add(modal.id, modal)
	}
	return result, refused
}

// show checks a view of a type, and puts it on a surface.
func (s *Server) show(on *surface, kind, body string, blank Message) (object, *refusal) {
	var v view
	if err := json.Unmarshal([]byte(body), &v); err != nil || v.Type != kind {
		return nil, s.blame("invalid_arguments", "the view's type is not "+kind)
	}
	r := reader{server: s, out: blank}
	r.blocks(v.Blocks, 100)
	if !blank.Home {
		r.out.Notification = r.label("a title", v.Title, 24)
	}
	if v.Submit != nil || r.out.Input != "" && !blank.Home {
		r.out.Submit = r.label("a submit button", v.Submit, 24)
	}
	if v.Close != nil {
		r.label("a close button", v.Close, 24)
	}
	r.Length("private_metadata", v.Metadata, 0, 3000)
	if refused := r.finish(); refused != nil {
		return nil, refused
	}
	on.view, on.shown = v, r.out
	if on.latest != nil {
		s.settle(on.latest, Answer{Message: on.shown})
	}
	return object{"view": object{"id": on.id}}, nil
}

func (s *Server) applySubmitAck(e *Exchange, payload arguments) (refused *refusal) {
	switch payload["response_action"] {
	case "update":
		_, refused = s.showView(e.modal, payload["view"])
	case "errors": // the modal stays as it is, so this is no answer yet
	default:
		s.modals.Remove(e.modal.id)
	}
	return refused
}

// SetMetadata replaces an open modal's private_metadata.
func (s *Server) SetMetadata(id, metadata string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if open, ok := s.modals.Peek(id); ok {
		open.view.Metadata = metadata
	}
}
