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
	DropAfterResume                         // close code 4000 to the heartbeat that follows RESUMED
)

// Call is a route of the API, as a method and a path.
type Call string

// The calls that tests make fail.
const (
	Post       Call = "POST /channels/{channel}/messages"
	Edit       Call = "PATCH /channels/{channel}/messages/{message}"
	Delete     Call = "DELETE /channels/{channel}/messages/{message}"
	Callback   Call = "POST /interactions/{id}/{token}/callback" // the first response to an interaction
	Register   Call = "PUT /applications/" + botID + "/commands"
	JoinThread Call = "PUT /channels/{channel}/thread-members/@me"
	Member     Call = "GET /guilds/{guild}/members/{user}"
	Grant      Call = "POST /oauth2/token"
	OpenDM     Call = "POST /users/@me/channels"
)

// Fault is the answer that a call gets in place of its own.
type Fault *response

// The faults. The last two strike after the call has taken effect.
var (
	RateLimited         Fault = new(tooMany(RetryAfter, false))
	GloballyRateLimited Fault = new(tooMany(RetryAfter, true))
	Unavailable         Fault = &response{status: http.StatusServiceUnavailable}
	TooLarge            Fault = new(failure(http.StatusRequestEntityTooLarge, 40005, "Request entity too large"))
	NoSharedServer      Fault = new(failure(http.StatusForbidden, 50278, "Cannot send messages to this user due to having no mutual guilds"))
	LinkBlocked         Fault = new(failure(http.StatusBadRequest, 240000, "Message blocked by harmful links filter"))
	AutoModBlocked      Fault = new(failure(http.StatusBadRequest, 200000, "Message was blocked by automatic moderation"))
	SendingDisabled     Fault = new(failure(http.StatusForbidden, 40004, "Send messages has been temporarily disabled"))
	OpeningTooFast      Fault = new(failure(http.StatusBadRequest, 40003, "You are opening direct messages too fast"))
	UnknownChannel      Fault = new(failure(http.StatusNotFound, 10003, "Unknown Channel"))
	InvalidBody         Fault = &response{status: http.StatusBadRequest, body: object{
		"code": 50035, "message": "Invalid Form Body",
		"errors": object{InvalidField: object{"_errors": []object{{"code": "BASE_TYPE_INVALID", "message": "Not valid."}}}},
	}}
	BadGateway Fault = &response{status: http.StatusBadGateway}
	HangUp     Fault = &response{}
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

// serve runs a call, unless a fault comes between.
func (s *Server) serve(route Call, h handler, c *call) response {
	s.mu.Lock()
	defer s.mu.Unlock()
	queue := s.faults.planned[route]
	switch {
	case s.faults.down:
		return *Unavailable
	case len(queue) == 0:
		return h(c)
	case queue[0] == BadGateway, queue[0] == HangUp:
		h(c)
	}
	s.faults.planned[route] = queue[1:]
	return *queue[0]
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
