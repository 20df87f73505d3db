package fakediscord

import (
	"net/http"
	"time"
)

// Opening is a way for a new gateway connection to go wrong.
type Opening int

// The openings.
const (
	Silent               Opening = iota + 1 // nothing is ever sent
	ReconnectBeforeHello                    // op 7 in place of HELLO
	ReconnectBeforeReady                    // op 7 in place of READY or RESUMED
	InvalidSession                          // op 9 to every IDENTIFY and RESUME
)

// Call is a kind of HTTP call that can be made to fail.
type Call int

// The calls.
const (
	Post     Call = iota + 1
	Edit          // of a post
	Callback      // the first response to an interaction
	Register      // of the commands
	Delete        // of a post
	JoinThread
	OpenDM
)

// Fault is a way for a call to fail.
type Fault int

// The faults. The last two strike after the call has taken effect.
const (
	RateLimited         Fault = iota + 1 // 429, for RetryAfter
	GloballyRateLimited                  // the same, marked as global
	Unavailable                          // 503
	TooLarge                             // 413
	NoSharedServer                       // 50278
	LinkBlocked                          // 240000
	SendingDisabled                      // 40004
	OpeningTooFast                       // 40003
	UnknownChannel                       // 10003
	InvalidBody                          // 50035, which blames [InvalidField]
	BadGateway                           // 502
	HangUp                               // no answer
)

// InvalidField is named in the errors object of an injected 50035.
const InvalidField = "attachments"

// RetryAfter is the wait that an injected 429 asks for.
const RetryAfter = 300 * time.Millisecond

type faults struct {
	openings      []Opening
	planned       map[Call][]Fault
	revoked, down bool
}

func (f *faults) nextOpening() (o Opening) {
	if len(f.openings) > 0 {
		o, f.openings = f.openings[0], f.openings[1:]
	}
	return o
}

func (f *faults) next(c Call) (fault Fault) {
	if queue := f.planned[c]; len(queue) > 0 {
		fault, f.planned[c] = queue[0], queue[1:]
	}
	return fault
}

// spoil runs a call under a fault, if any.
func (f Fault) spoil(serve func() response) response {
	switch f {
	case RateLimited, GloballyRateLimited:
		return tooMany(RetryAfter, f == GloballyRateLimited)
	case Unavailable:
		return response{status: http.StatusServiceUnavailable}
	case TooLarge:
		return failure(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	case NoSharedServer:
		return failure(http.StatusForbidden, 50278, "Cannot send messages to this user due to having no mutual guilds")
	case LinkBlocked:
		return failure(http.StatusBadRequest, 240000, "Message blocked by harmful links filter")
	case SendingDisabled:
		return failure(http.StatusForbidden, 40004, "Send messages has been temporarily disabled")
	case OpeningTooFast:
		return failure(http.StatusBadRequest, 40003, "You are opening direct messages too fast")
	case UnknownChannel:
		return failure(http.StatusNotFound, 10003, "Unknown Channel")
	case InvalidBody:
		blamed := object{InvalidField: object{"_errors": []object{{"code": "BASE_TYPE_INVALID", "message": "Not valid."}}}}
		return response{status: http.StatusBadRequest, body: object{"code": 50035, "message": "Invalid Form Body", "errors": blamed}}
	case BadGateway:
		serve()
		return response{status: http.StatusBadGateway}
	case HangUp:
		serve()
		return response{}
	}
	return serve()
}

// FailNext spoils the next calls of a kind, one with each fault.
func (s *Server) FailNext(c Call, faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.planned[c] = append(s.faults.planned[c], faults...)
}

// OpenNext spoils the next gateway connections, one with each opening.
func (s *Server) OpenNext(openings ...Opening) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.openings = append(s.faults.openings, openings...)
}

// SetDown makes every HTTP call fail with 503, or work again.
func (s *Server) SetDown(down bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults.down = down
}

// SetIdentifiesLeft sets what remains of the daily budget.
func (s *Server) SetIdentifiesLeft(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.identifiesLeft = n
}

// ForgetNonces acts as if the minutes for which Discord remembers them had passed.
func (s *Server) ForgetNonces() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.channels {
		for _, m := range c.history {
			m.nonce = ""
		}
	}
}

func (s *Server) eachSocket(f func(*socket)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for k := range s.gateway.sockets {
		f(k)
	}
}

// Drop cuts every gateway connection. The sessions can be resumed.
func (s *Server) Drop() {
	s.eachSocket(func(k *socket) {
		k.detach()
		k.conn.Close()
	})
}

// Mute leaves the gateway connections open, but nothing passes over them.
func (s *Server) Mute() { s.eachSocket(func(k *socket) { k.mute = true }) }

// Reconnect asks every shard to reconnect and resume.
func (s *Server) Reconnect() {
	s.eachSocket(func(k *socket) {
		k.send(opReconnect, nil)
		k.detach()
	})
}

// CloseWithError sends close code 4000. A session can be resumed after it,
// unless the bot answers with 1000 or 1001.
func (s *Server) CloseWithError() { s.eachSocket(func(k *socket) { k.closeWith(4000) }) }

// Invalidate ends every connected session with op 9.
func (s *Server) Invalidate() {
	s.eachSocket(func(k *socket) {
		if k.session != nil {
			s.end(k.session)
			k.send(opInvalidSession, false)
		}
	})
}

// Revoke rejects the token from now on.
func (s *Server) Revoke() {
	s.mu.Lock()
	s.faults.revoked = true
	s.mu.Unlock()
	s.eachSocket(func(k *socket) { k.closeWith(4004) })
}

// SendUnknown sends the actor's shard what a later Discord might: a new opcode,
// a new event, and a message that holds a new component.
func (s *Server) SendUnknown(a Actor) {
	s.eachSocket(func(k *socket) { k.send(99, object{}) })
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channelOf(a)
	s.dispatch(c.guild, "SOMETHING_NEW", object{"id": 1})
	s.dispatch(c.guild, "MESSAGE_CREATE", c.place(object{"id": s.newID(), "channel_id": c.id, "author": a.user(), "components": futureComponents()}))
}

func futureComponents() []object { return []object{{"type": 99}} }
