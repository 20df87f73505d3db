package fakeslack

import (
	"bytes"
	"encoding/json"
	"time"
)

type modal struct {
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

// withImageSizes adds a field to each linked picture, as Slack does when it sends a view back.
func withImageSizes(blocks json.RawMessage) json.RawMessage {
	return bytes.ReplaceAll(blocks, []byte(`"image_url":`), []byte(`"image_width":640,"image_url":`))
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
		s.sendFromModal(e, shown, object{"type": "view_closed"}, "")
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
	case time.Since(e.sent) > ackDeadline:
		return nil, s.blame("expired_trigger_id", "a trigger lasts three seconds")
	}
	e.triggered = true
	return s.showView(&modal{id: s.newID("V"), latest: e}, args["view"])
}

func (s *Server) updateView(args arguments) (object, *refusal) {
	open, ok := s.modals.Get(args["view_id"])
	if !ok {
		return nil, &refusal{code: "not_found"}
	}
	return s.showView(open, args["view"])
}

func (s *Server) showView(m *modal, body string) (object, *refusal) {
	var v view
	if err := json.Unmarshal([]byte(body), &v); err != nil || v.Type != "modal" {
		return nil, s.blame("invalid_arguments", "the view is no modal")
	}
	r := reader{server: s, out: Message{Modal: m.id, Channel: m.latest.actor.Channel, To: m.latest.actor.User}}
	r.out.Notification = r.label("a title", v.Title, 24)
	r.blocks(v.Blocks, 100)
	if v.Submit != nil || r.out.Input != "" {
		r.out.Submit = r.label("a submit button", v.Submit, 24)
	}
	if v.Close != nil {
		r.label("a close button", v.Close, 24)
	}
	r.Length("private_metadata", v.Metadata, 0, 3000)
	if refused := r.finish(); refused != nil {
		return nil, refused
	}
	m.view, m.shown = v, r.out
	s.modals.Add(m.id, m)
	s.settle(m.latest, Answer{Message: m.shown})
	return object{"view": object{"id": m.id}}, nil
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
