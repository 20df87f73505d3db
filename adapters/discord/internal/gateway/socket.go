package gateway

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// maxHeartbeat is more than a heartbeat or a close frame takes on the wire, TLS
// included, and less than any IDENTIFY.
const maxHeartbeat = 160

const (
	// A close frame starts with closeFrame, and a TLS record of data with tlsData.
	closeFrame, tlsData = 0x88, 0x17
	// maxGoodbye lies between the most that a close frame takes under TLS, 37
	// bytes, and the least that a heartbeat does, 42.
	maxGoodbye = 40
)

var (
	errSessionInvalid = errors.New("the gateway ended the session")
	errSilent         = errors.New("the gateway went silent")
	errClosed         = errors.New("the gateway closed the connection, or asked for a new one")
)

// socket is the network connection under a discordgo session. It holds the
// library to three rules that it has no settings for:
//
//   - A socket carries one IDENTIFY or RESUME. The library answers "invalid
//     session" with an IDENTIFY at once, out of turn and without end.
//   - Each message sent is followed by something heard. The library would take
//     over three minutes to notice a dead connection.
//   - Only a bot that is stopping says goodbye. After a broken socket or a close
//     frame the library would send close code 1000, which forfeits the session
//     and the events that a RESUME replays.
type socket struct {
	net.Conn
	patience time.Duration
	stopping func() bool

	messages atomic.Int64
	begun    atomic.Bool // the next write starts a message
	unheard  atomic.Bool
	watchdog *time.Timer
	cut      func(cause error)
}

// newSocket guards conn. It calls ended once, with the reason for closing.
func newSocket(conn net.Conn, patience time.Duration, stopping func() bool, ended func(cause error)) *socket {
	s := &socket{Conn: conn, patience: patience, stopping: stopping}
	var once sync.Once
	s.cut = func(cause error) {
		once.Do(func() {
			ended(cause)
			conn.Close()
		})
	}
	s.unheard.Store(true)
	s.watchdog = time.AfterFunc(patience, func() {
		if s.unheard.Load() {
			s.cut(errSilent)
		}
	})
	return s
}

// beginMessage is told of each websocket message before it is written.
func (s *socket) beginMessage() {
	s.messages.Add(1)
	s.begun.Store(true)
	if !s.unheard.Swap(true) {
		s.watchdog.Reset(s.patience)
	}
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if err != nil {
		s.cut(err)
	}
	s.unheard.Store(false)
	return n, err
}

func (s *socket) Write(p []byte) (int, error) {
	if s.messages.Load() > 1 && len(p) > maxHeartbeat {
		s.cut(errSessionInvalid)
		return 0, errSessionInvalid
	}
	if s.begun.Swap(false) && isGoodbye(p) && !s.stopping() {
		s.cut(errClosed)
		return 0, errClosed
	}
	return s.Conn.Write(p)
}

// isGoodbye reports whether a message is a close frame. Under TLS only its size shows that.
func isGoodbye(message []byte) bool {
	return len(message) > 0 && (message[0] == closeFrame || message[0] == tlsData && len(message) <= maxGoodbye)
}

func (s *socket) Close() error {
	s.cut(net.ErrClosed)
	return nil
}

// messageHook is a websocket buffer pool that pools nothing. A pool is asked for
// a buffer as each message begins, which tells messages from the TLS and HTTP
// handshakes even though all that the socket sees is encrypted.
type messageHook func()

func (h messageHook) Get() any { h(); return nil }
func (messageHook) Put(any)    {}
