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

var (
	errSessionInvalid = errors.New("the gateway ended the session")
	errSilent         = errors.New("the gateway went silent")
)

// socket is the network connection under a discordgo session. It holds the
// library to three rules that it has no settings for:
//
//   - A socket carries one IDENTIFY or RESUME. The library answers "invalid
//     session" with an IDENTIFY at once, out of turn and without end.
//   - Each message sent is followed by something heard. The library would take
//     over three minutes to notice a dead connection.
//   - A broken socket says no goodbye. The library would send close code 1000,
//     which forfeits the session and the events that a RESUME replays.
type socket struct {
	net.Conn
	patience time.Duration

	messages atomic.Int64
	unheard  atomic.Bool
	watchdog *time.Timer
	cut      func(cause error)
}

// newSocket guards conn. It calls ended once, with the reason for closing.
func newSocket(conn net.Conn, patience time.Duration, ended func(cause error)) *socket {
	s := &socket{Conn: conn, patience: patience}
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
	return s.Conn.Write(p)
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
