package fakediscord

import (
	"time"

	"github.com/gorilla/websocket"
)

// framesQueued is how far a bot may fall behind before it is cut off.
const framesQueued = 8192

// socket is one gateway connection. The server's lock guards it.
type socket struct {
	conn        *websocket.Conn
	outgoing    chan object
	forResuming bool
	opening     Opening
	session     *session
	closing     *session // the one that it had when the server sent a close frame
	mute        bool
}

func newSocket(conn *websocket.Conn, forResuming bool) *socket {
	k := &socket{conn: conn, outgoing: make(chan object, framesQueued), forResuming: forResuming}
	conn.SetReadLimit(4096)
	go func() {
		for frame := range k.outgoing {
			if conn.WriteJSON(frame) != nil {
				conn.Close()
			}
		}
	}()
	return k
}

func (k *socket) attach(s *session) {
	if s.socket != nil {
		s.socket.detach()
	}
	k.session, s.socket = s, k
}

func (k *socket) detach() {
	if k.session != nil {
		k.session.socket, k.session = nil, nil
	}
}

func (k *socket) write(frame object) {
	if k.mute {
		return
	}
	select {
	case k.outgoing <- frame:
	default:
		k.conn.Close()
	}
}

func (k *socket) send(op int, data any) { k.write(object{"op": op, "d": data}) }

// closeWith leaves it to the bot to hang up, so that it is sure to read the code.
func (k *socket) closeWith(code int) {
	k.closing, k.mute = k.session, true
	k.detach()
	if k.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(30*time.Second)) != nil {
		k.conn.Close()
	}
}
