package fakeslack

import (
	"net/http"
	"time"
)

// acknowledge ends the wait for an exchange's ack, and does what the ack says.
func (s *Server) acknowledge(e *Exchange, payload arguments) {
	e.hasAck = true
	if refused := s.applyAck(e, payload); refused != nil {
		s.Violate("an ack was dropped: %s %s", refused.code, refused.detail)
	}
	close(e.acked)
}

func (s *Server) applyAck(e *Exchange, payload arguments) *refusal {
	switch {
	case e.submit:
		return s.applySubmitAck(e, payload)
	case e.kind != slashCommands:
		return nil // Slack ignores what such an ack carries
	}
	e.echoed = payload["response_type"] == "in_channel"
	if payload["text"] == "" && payload["blocks"] == "" {
		return nil
	}
	return s.respond(e, payload)
}

func (a *app) serveResponseURL(w http.ResponseWriter, r *http.Request) {
	args, ok := readArguments(r)
	if !ok {
		return
	}
	s := a.first
	e, known := a.exchanges.Peek(r.PathValue("id"))
	if known {
		s = e.server
	}
	s.serveCall(w, r, "response_url", func() (object, *refusal) {
		if !known || time.Since(e.sent) > 30*time.Minute {
			return nil, &refusal{code: "expired_url"}
		}
		e.responses++
		if e.responses > 5 {
			return nil, &refusal{code: "used_url"}
		}
		return nil, s.respond(e, args)
	})
}

// respond shows a message that came by ack or response URL. Neither needs the
// bot to be in the channel.
func (s *Server) respond(e *Exchange, args arguments) *refusal {
	to := e.actor.User
	if args["response_type"] == "in_channel" {
		to = ""
	}
	m, refused := s.compose(args, e.actor.Channel, to)
	if refused != nil {
		return refused
	}
	if args.flag("replace_original") && e.pressed != nil {
		if e.pressed.To == "" {
			s.Violate("an answer replaced a public message")
		}
		m.TS, m.To = e.pressed.TS, e.pressed.To
	}
	s.channel(m.Channel).keep(m)
	s.settle(e, Answer{Message: m})
	return nil
}
