package slack

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack/socketmode"
)

const (
	maxAck   = 20 << 10 // Slack drops an ack of this many bytes, and says nothing
	maxFrame = 4 << 20
)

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
			dispatch(&envelope{Request: request, socket: s, received: time.Now()})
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

// envelope is one request from Slack, to be acknowledged within three seconds.
type envelope struct {
	socketmode.Request
	socket   *socket
	received time.Time
	acked    atomic.Bool
}

// ack acknowledges the envelope, unless that has been done.
func (e *envelope) ack() { e.ackWith(nil) }

// ackWith reports whether payload went out with the ack. A payload that is too
// large leaves the envelope unacknowledged.
func (e *envelope) ackWith(payload any) bool {
	frame, err := json.Marshal(socketmode.Response{EnvelopeID: e.EnvelopeID, Payload: payload})
	if err != nil || len(frame) >= maxAck || e.acked.Swap(true) {
		return false
	}
	return e.socket.write(frame) == nil
}
