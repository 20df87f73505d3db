package fakeslack

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	maxAck     = 20480
	maxSockets = 10
)

type socket struct {
	conn    *websocket.Conn
	outbox  chan object
	unacked map[*Exchange]bool
	retired bool // gets no more envelopes
	leaving bool // retires when its successor is greeted
	silent  bool
}

// SocketFault is a mishap for [Server.Disturb].
type SocketFault int

// The mishaps.
const (
	Drop     SocketFault = iota // the connection is cut
	Silence                     // it stays open, and nothing more comes
	Refresh                     // Slack asks for a new one, and uses the old one until then
	Disabled                    // Slack says that Socket Mode was switched off
	Garbage                     // frames arrive that are no envelopes
)

// Disturb does something to every open connection.
func (s *Server) Disturb(fault SocketFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, k := range s.sockets {
		switch fault {
		case Drop:
			k.retired = true
			_ = k.conn.Close()
		case Silence:
			k.retired, k.silent = true, true
		case Refresh:
			k.leaving = true
			k.send(object{"type": "disconnect", "reason": "refresh_requested"})
		case Disabled:
			k.retired = true
			k.send(object{"type": "disconnect", "reason": "link_disabled"})
		case Garbage:
			k.send(nil)
			k.send(object{"type": []int{1}, "payload": "?"})
		}
	}
}

// AwaitConnection returns once the bot is connected and has been greeted more
// often than earlier. It returns how often that is.
func (s *Server) AwaitConnection(ctx context.Context, earlier int) (int, error) {
	for {
		s.mu.Lock()
		handshakes, live := s.handshakes, len(s.live())
		s.mu.Unlock()
		if handshakes > earlier && live > 0 {
			return handshakes, nil
		}
		if !sleep.For(ctx, 5*time.Millisecond) {
			return handshakes, ctx.Err()
		}
	}
}

// Handshakes returns how often the bot has been greeted.
func (s *Server) Handshakes() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.handshakes
}

func (s *Server) live() []*socket {
	return slices.DeleteFunc(slices.Clone(s.sockets), func(k *socket) bool { return k.retired })
}

// send cuts off a bot that has stopped reading.
func (k *socket) send(frame object) {
	select {
	case k.outbox <- frame:
	default:
		_ = k.conn.Close()
	}
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &socket{conn: conn, outbox: make(chan object, 4096), unacked: map[*Exchange]bool{}}
	pong := conn.PingHandler()
	conn.SetPingHandler(func(data string) error {
		s.mu.Lock()
		silent := k.silent
		s.mu.Unlock()
		if silent {
			return nil
		}
		return pong(data)
	})
	go func() {
		for frame := range k.outbox {
			_ = conn.WriteJSON(frame) // the read loop sees the failure too
		}
	}()
	s.greet(k)
	defer s.forget(k)
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return
		}
		s.receiveAck(frame)
	}
}

func (s *Server) greet(k *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets = append(s.sockets, k)
	if len(s.sockets) > maxSockets {
		s.Violate("%d connections are open", len(s.sockets))
	}
	switch s.nextFault("hello") {
	case Hang:
		k.retired = true
		return
	case Cut:
		k.retired = true
		k.send(object{"type": "disconnect", "reason": "refresh_requested"})
		return
	}
	for _, old := range s.sockets {
		old.retired = old.retired || old.leaving
	}
	s.handshakes++
	k.send(object{"type": "hello", "num_connections": len(s.sockets)})
	waiting := s.undelivered
	s.undelivered = nil
	for _, e := range waiting {
		s.deliver(e)
	}
}

// forget sends again the events that a closed socket left unacknowledged. Its
// commands and presses are lost, as on Slack.
func (s *Server) forget(k *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets = slices.DeleteFunc(s.sockets, func(other *socket) bool { return other == k })
	close(k.outbox)
	for e := range k.unacked {
		e.deadline.Stop()
		if e.kind == eventsAPI {
			s.deliver(e)
		} else {
			e.fail(ErrLost)
		}
	}
}

// deliver sends an envelope on each live socket in turn.
func (s *Server) deliver(e *Exchange) {
	live := s.live()
	switch {
	case len(live) == 0 && e.kind == eventsAPI:
		s.undelivered = append(s.undelivered, e)
		return
	case len(live) == 0:
		e.fail(ErrLost)
		return
	}
	s.turn++
	k := live[s.turn%len(live)]
	e.socket, k.unacked[e] = k, true
	e.deadline = time.AfterFunc(ackDeadline, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if e.socket == k && k.unacked[e] && !s.options.Patient {
			if !k.silent {
				s.Violate("a %s envelope was not acknowledged within %v", e.kind, ackDeadline)
			}
			delete(k.unacked, e)
			e.fail(errors.New("not acknowledged within three seconds"))
		}
	})
	k.send(object{"type": e.kind, "envelope_id": e.id, "payload": e.payload})
}

func (s *Server) receiveAck(frame []byte) {
	var ack struct {
		ID      string `json:"envelope_id"`
		Payload arguments
	}
	err := json.Unmarshal(frame, &ack)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch e, known := s.exchanges.Peek(ack.ID); {
	case err != nil || !known:
		s.Violate("a frame is no ack of a known envelope: %.80s", frame)
	case len(frame) >= maxAck:
		s.Violate("an ack has %d bytes", len(frame))
	case e.hasAck:
		s.Violate("a %s envelope was acknowledged twice", e.kind)
	case e.socket.unacked[e]:
		delete(e.socket.unacked, e)
		e.deadline.Stop()
		e.payload = nil
		s.acknowledge(e, ack.Payload)
	}
}
