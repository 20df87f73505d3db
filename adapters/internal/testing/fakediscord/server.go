// Package fakediscord is a loopback Discord for tests and load trials. It holds
// a bot to the documented limits, records each breach, and injects faults.
//
// It follows Discord's documentation and was never compared with the service.
// It shares no code with the adapter or its SDK, so as not to share their mistakes.
package fakediscord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
	"github.com/wordbot/wordbot/bot/sleep"
)

// Token is the bot token that every server accepts.
const Token = "MTAwMDAwMDAwMDAwMDAwMDAx.loopback.not-a-real-token-just-for-tests"

const (
	botID = "100000000000000001" // the application's too
	epoch = 1420070400000        // of snowflakes
)

// Options describe the Discord to imitate. The zero value has one server.
type Options struct {
	Guilds int // that the bot is in from the start
	Shards int // that /gateway/bot advises
	// RateLimits enforces 50 calls a second in all, and in each channel five
	// posts and five edits in five seconds and four reactions a second.
	RateLimits bool
	// IdentifyGap is the least time between two IDENTIFYs. Discord's is 5 s.
	IdentifyGap time.Duration
	Heartbeat   time.Duration
	// MessageContent grants that privileged intent.
	MessageContent bool
	// UserInstall turns that on in the portal, and NoGuildInstall turns the other kind off.
	UserInstall, NoGuildInstall bool
	// EntryPoint gives the application the command that comes with Activities.
	EntryPoint bool
	// Activities turns them on in the portal.
	Activities bool
	// Strips holds the characters that Discord takes out of a post's content.
	Strips string
	// ClockAhead is how far the clock in Discord's ids is ahead of this machine's.
	ClockAhead time.Duration
	// Patient lifts the three seconds for a first response, for a test that must pass on a crowded machine.
	// They still hold for a [Server.LateCommand].
	Patient bool
}

// Stats counts what the bot has done.
type Stats struct {
	Identifies, Resumes                int
	Goodbyes                           int // sessions that the bot ended
	Connected                          int // shards, now
	Expired                            int // first responses to interactions that had expired on their way
	Deferred                           int // first responses that were only an acknowledgement
	FollowUps                          int
	Posts, Edits                       int
	DMsOpened, RoleLists               int
	ApplicationReads, ApplicationEdits int
	Grants, InstanceReads              int
	// Answers of 429 that [Options.RateLimits] caused.
	GlobalLimited, RouteLimited int
}

// Server outlives any number of runs of the bot. It is safe for concurrent use.
type Server struct {
	check.Log
	options Options
	http    *httptest.Server
	// outgoing carries the requests to an interactions endpoint, which privateKey signs.
	outgoing    *http.Transport
	privateKey  ed25519.PrivateKey
	publicKey   ed25519.PublicKey
	gatewayDown atomic.Bool

	mu        sync.Mutex
	lastID    uint64
	stats     Stats
	app       Application
	commands  []command
	guilds    map[int]bool // those that the bot is in
	details   map[int]Guild
	leavers   [][2]string // the ids of a server and a user
	channels  map[string]*channel
	exchanges map[string]*Exchange // by token
	recent    check.Windows
	gateway   gateway
	faults    faults

	activities activities
	nicks      map[[2]string]string // by the ids of a server and a user
}

// Start listens on 127.0.0.1.
func Start(o Options) *Server {
	o.Guilds, o.Shards, o.Heartbeat = cmp.Or(o.Guilds, 1), cmp.Or(o.Shards, 1), cmp.Or(o.Heartbeat, 41250*time.Millisecond)
	s := &Server{
		app: newApplication(o), outgoing: &http.Transport{MaxIdleConnsPerHost: 256, IdleConnTimeout: 5 * time.Second},
		options: o, faults: faults{planned: map[Call][]Fault{}},
		guilds: map[int]bool{}, details: map[int]Guild{}, channels: map[string]*channel{}, exchanges: map[string]*Exchange{}, recent: check.Windows{},
		gateway:    gateway{sockets: map[*socket]bool{}, sessions: map[int]*session{}, identifiesLeft: dailyIdentifies},
		activities: activities{map[string]*instance{}, map[string]Actor{}, map[string]Actor{}}, nicks: map[[2]string]string{},
	}
	s.publicKey, s.privateKey, _ = ed25519.GenerateKey(nil) // the default source never fails
	for guild := range o.Guilds {
		s.guilds[guild] = true
	}
	s.http = httptest.NewServer(s.routes())
	return s
}

// URL is the value for DISCORD_API_URL.
func (s *Server) URL() string { return s.http.URL }

// Handler serves the API, for a server that stands in front of this one.
func (s *Server) Handler() http.Handler { return s.http.Config.Handler }

func (s *Server) socketURL(path string) string {
	return "ws://" + s.http.Listener.Addr().String() + path
}

// Close stops the server and cuts every connection.
func (s *Server) Close() {
	s.http.CloseClientConnections()
	s.http.Close()
	s.Drop()
	s.outgoing.CloseIdleConnections()
}

// AwaitReady returns once the commands are registered and every shard is connected.
// It waits for no shard during [Server.SetGatewayDown], and never for an endpoint: see [Server.TestEndpoint].
func (s *Server) AwaitReady(ctx context.Context) error {
	ready := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.commands != nil && (s.gatewayDown.Load() || s.gateway.connected() == cmp.Or(s.gateway.shards, s.options.Shards))
	}
	for !ready() {
		if !sleep.For(ctx, 5*time.Millisecond) {
			return fmt.Errorf("waiting for the bot to connect: %w", ctx.Err())
		}
	}
	return nil
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Connected = s.gateway.connected()
	return stats
}

// Registered returns the commands as the bot last sent them.
func (s *Server) Registered() []Registration {
	s.mu.Lock()
	defer s.mu.Unlock()
	var list []Registration
	for _, c := range s.commands {
		list = append(list, Registration{c.Name, c.IntegrationTypes, c.Contexts})
	}
	return list
}

// newID returns a snowflake for the present, higher than any before.
func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, uint64(time.Now().Add(s.options.ClockAhead).UnixMilli()-epoch)<<22)
	return strconv.FormatUint(s.lastID, 10)
}

// oldID returns a snowflake that was made a while ago.
func (s *Server) oldID(age time.Duration) string {
	s.newID()
	return strconv.FormatUint(s.lastID-uint64(age.Milliseconds())<<22, 10)
}

// object is JSON on its way to the bot.
type object = map[string]any
