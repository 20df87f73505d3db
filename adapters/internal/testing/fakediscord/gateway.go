package fakediscord

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch, opHeartbeat, opIdentify, opResume          = 0, 1, 2, 6
	opReconnect, opInvalidSession, opHello, opHeartbeatAck = 7, 9, 10, 11

	intentGuildMessages, intentDirectMessages, intentMessageContent = 1 << 9, 1 << 12, 1 << 15

	dailyIdentifies = 1000
	guildsPerShard  = 2500
	eventsReplayed  = 256
	resumePath      = "/gateway/resume/"
)

type gateway struct {
	sockets        map[*socket]bool
	sessions       map[int]*session // by shard
	shards         int              // as the latest IDENTIFY counts them
	identifiesLeft int
	lastIdentify   time.Time
}

func (g *gateway) connected() (shards int) {
	for _, s := range g.sessions {
		if s.socket != nil {
			shards++
		}
	}
	return shards
}

func (g *gateway) sessionFor(guild int) *session { return g.sessions[guild%max(g.shards, 1)] }

type session struct {
	id       string
	shard    int
	intents  int
	socket   *socket // nil until it is resumed
	sequence int
	recent   [eventsReplayed]object // by sequence number
}

func (s *session) event(name string, data object) {
	s.sequence++
	frame := object{"op": opDispatch, "s": s.sequence, "t": name, "d": data}
	s.recent[s.sequence%eventsReplayed] = frame
	if s.socket != nil {
		s.socket.write(frame)
	}
}

func (s *Server) dispatch(guild int, name string, data object) {
	if session := s.gateway.sessionFor(guild); session != nil {
		session.event(name, data)
	}
}

func (s *Server) adviseGateway(*call) response {
	return ok(object{"url": s.socketURL("/gateway"), "shards": s.options.Shards, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": s.gateway.identifiesLeft, "reset_after": time.Hour.Milliseconds(), "max_concurrency": 1,
	}})
}

// gatewayCommand is what a bot sends to the gateway.
type gatewayCommand struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
}

type handshake struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	if s.gatewayDown.Load() {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	k := newSocket(conn, r.URL.Path == resumePath)
	s.greet(k)
	for {
		var c gatewayCommand
		if err := conn.ReadJSON(&c); err != nil {
			s.forget(k, err)
			return
		}
		s.obey(k, c)
	}
}

func (s *Server) greet(k *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.sockets[k] = true
	if queue := s.faults.openings; len(queue) > 0 {
		k.opening, s.faults.openings = queue[0], queue[1:]
	}
	switch k.opening {
	case Silent:
		k.mute = true
	case ReconnectBeforeHello:
		k.send(opReconnect, nil)
	default:
		k.send(opHello, object{"heartbeat_interval": s.options.Heartbeat.Milliseconds()})
	}
}

func (s *Server) forget(k *socket, why error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := cmp.Or(k.session, k.closing)
	if last != nil && s.gateway.sessions[last.shard] == last && websocket.IsCloseError(why, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		s.stats.Goodbyes++
		s.end(last)
	}
	k.detach()
	k.conn.Close()
	close(k.outgoing)
	delete(s.gateway.sockets, k)
}

// end makes a session impossible to resume.
func (s *Server) end(old *session) {
	if old.socket != nil {
		old.socket.detach()
	}
	delete(s.gateway.sessions, old.shard)
}

func (s *Server) obey(k *socket, c gatewayCommand) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var h handshake
	switch {
	case k.mute:
	case c.Op == opHeartbeat && k.opening == DropAfterResume: // a close that was sent sooner could overtake RESUMED
		k.closeWith(4000)
	case c.Op == opHeartbeat:
		k.send(opHeartbeatAck, nil)
	case c.Op != opIdentify && c.Op != opResume, json.Unmarshal(c.Data, &h) != nil:
		s.Violate("the gateway cannot read a frame with op %d", c.Op)
	case s.faults.revoked || strings.TrimPrefix(h.Token, "Bot ") != Token:
		k.closeWith(4004)
	case k.session != nil:
		s.Violate("op %d on a socket that has a session", c.Op)
		k.closeWith(4005)
	case k.opening == ReconnectBeforeReady:
		k.send(opReconnect, nil)
	case c.Op == opIdentify:
		s.identify(k, h)
	default:
		s.resume(k, h)
	}
}

func (s *Server) identify(k *socket, h handshake) {
	g := &s.gateway
	s.stats.Identifies++
	g.identifiesLeft--
	if g.identifiesLeft < 0 {
		s.Violate("the daily budget of IDENTIFYs was overrun")
	}
	gap := time.Since(g.lastIdentify)
	g.lastIdentify = time.Now()
	shard, shards := 0, 1
	if h.Shard != nil {
		shard, shards = h.Shard[0], h.Shard[1]
	}
	switch {
	case gap < s.options.IdentifyGap:
		s.Violate("an IDENTIFY came %v after another", gap)
		k.send(opInvalidSession, false)
	case k.opening == InvalidSession:
		k.send(opInvalidSession, false)
	case shard < 0 || shard >= shards:
		k.closeWith(4010)
	case len(s.guilds) > shards*guildsPerShard:
		k.closeWith(4011)
	case h.Intents&intentMessageContent != 0 && !s.options.MessageContent:
		k.closeWith(4014)
	default:
		if old := g.sessions[shard]; old != nil {
			s.end(old)
		}
		g.shards, g.sessions[shard] = shards, &session{id: rand.Text(), shard: shard, intents: h.Intents}
		k.attach(g.sessions[shard])
		s.ready(k.session)
	}
}

func (s *Server) ready(to *session) {
	listed, channels := []object{}, s.textChannels()
	var described []object
	for guild := range s.guilds {
		if guild%s.gateway.shards == to.shard {
			listed = append(listed, object{"id": Actor{Guild: guild}.GuildID(), "unavailable": true})
			described = append(described, s.guildJSON(guild, channels[guild]))
		}
	}
	to.event("READY", object{
		"v": 9, "session_id": to.id, "resume_gateway_url": s.socketURL(resumePath),
		"user": botUser(), "application": object{"id": botID}, "guilds": listed,
	})
	for _, guild := range described {
		to.event("GUILD_CREATE", guild)
	}
}

func (s *Server) resume(k *socket, h handshake) {
	if !k.forResuming {
		s.Violate("a RESUME was not sent to resume_gateway_url")
	}
	for _, old := range s.gateway.sessions {
		if old.id != h.SessionID || old.sequence-h.Sequence > eventsReplayed || k.opening == InvalidSession {
			continue
		}
		k.attach(old)
		for missed := max(h.Sequence, 0) + 1; missed <= old.sequence; missed++ {
			k.write(old.recent[missed%eventsReplayed])
		}
		old.event("RESUMED", object{})
		s.stats.Resumes++
		return
	}
	k.send(opInvalidSession, false)
}
