package slack

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack/socketmode"
)

const maxFrame = 4 << 20

// socket is one Socket Mode connection. The SDK's managed client is not used
// because it only queues acks, so that they cannot be drained on shutdown, and
// because it closes a connection before it opens the next.
type socket struct {
	conn    *websocket.Conn
	timing  timing
	writing sync.Mutex

	greeted  chan struct{} // closed at Slack's hello
	retiring chan struct{} // closed when Slack asks for a new connection
	ended    chan struct{}
	reason   string // Slack's, readable once retiring is closed
	err      error  // readable once ended is closed
}

// socketURL asks Slack where to connect.
func (a *Adapter) socketURL(ctx context.Context) (string, error) {
	_, url, err := a.api.StartSocketModeContext(ctx)
	if code := errorCode(err); rejectsToken(code) || code == "missing_scope" {
		return "", &tokenError{appTokenVariable, code}
	}
	return url, a.translate(err, nil)
}

func (a *Adapter) dial(ctx context.Context) (*socket, error) {
	url, err := a.socketURL(ctx)
	if err != nil {
		return nil, err
	}
	conn, _, err := a.dialer.DialContext(ctx, url, http.Header{"Origin": {"https://api.slack.com"}}) //nolint:bodyclose // the dialer does
	if err != nil {
		return nil, redact(err)
	}
	conn.SetReadLimit(maxFrame)
	return &socket{
		conn: conn, timing: a.timing,
		greeted: make(chan struct{}), retiring: make(chan struct{}), ended: make(chan struct{}),
	}, nil
}

// read hands on envelopes until the connection ends or falls silent.
func (s *socket) read(dispatch func(*envelope)) {
	defer close(s.ended)
	defer s.conn.Close()
	alive := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(3 * s.timing.ping)) }
	pong := s.conn.PingHandler()
	s.conn.SetPongHandler(alive)
	s.conn.SetPingHandler(func(data string) error { return errors.Join(alive(data), pong(data)) })
	var greet, retire sync.Once
	for {
		_ = alive("") // if the connection is broken, the read says so
		var frame []byte
		if _, frame, s.err = s.conn.ReadMessage(); s.err != nil {
			return
		}
		// What does decode is used, so that an odd envelope still gets its ack.
		var request socketmode.Request
		_ = json.Unmarshal(frame, &request)
		switch {
		case request.Type == socketmode.RequestTypeHello:
			greet.Do(func() { close(s.greeted) })
		case request.Type == socketmode.RequestTypeDisconnect:
			retire.Do(func() {
				s.reason = request.Reason
				close(s.retiring)
			})
		case request.EnvelopeID != "":
			dispatch(s.envelope(request))
		}
	}
}

// keepAlive pings until the connection ends, and closes it when ctx does.
func (s *socket) keepAlive(ctx context.Context) {
	ticks := time.Tick(s.timing.ping)
	for {
		select {
		case <-ticks:
			// A ping that fails brings no pong, and so ends the read.
			_ = s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(s.timing.ping))
		case <-ctx.Done():
			s.close()
			return
		case <-s.ended:
			return
		}
	}
}

// close says goodbye and gives Slack a moment to read the last acks.
func (s *socket) close() {
	const moment = 500 * time.Millisecond
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	if s.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(moment)) == nil {
		select {
		case <-s.ended:
		case <-time.After(moment):
		}
	}
	_ = s.conn.Close()
}

func (s *socket) write(frame []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.conn.SetWriteDeadline(time.Now().Add(s.timing.ping))
	err := s.conn.WriteMessage(websocket.TextMessage, frame)
	if err != nil {
		_ = s.conn.Close()
	}
	return err
}

// envelope returns a request that is acknowledged on this socket.
func (s *socket) envelope(request socketmode.Request) *envelope {
	return &envelope{
		kind: request.Type, id: request.EnvelopeID, payload: request.Payload, received: time.Now(),
		send: func(payload json.RawMessage) error {
			frame, err := json.Marshal(struct {
				ID      string          `json:"envelope_id"`
				Payload json.RawMessage `json:"payload,omitempty"`
			}{request.EnvelopeID, payload})
			if err != nil {
				return err
			}
			return s.write(frame)
		},
	}
}
