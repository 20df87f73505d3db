// Package fakeslack is a Slack app and its workspaces on loopback, for tests and load trials.
// It speaks Socket Mode, signed HTTP, OAuth and the part of the Web API that the bot uses, refuses
// what Slack's documentation says Slack refuses, and records the bot's faults.
// It was never compared with the real service.
package fakeslack

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

// What the bot is to be given, and the first workspace.
const (
	BotToken = "xoxb-fake-bot"
	AppToken = "xapp-fake-app"
	Team     = "T0FAKE"
	// Organisation holds that workspace, on Enterprise Grid.
	Organisation = "E0FAKE"

	appID = "A0FAKE"
	botID = "B0BOT"
)

// remembered bounds the exchanges, modals and files that can still be used.
const remembered = 10_000

// Options set how strict the workspace is.
type Options struct {
	// Download reports whether there is a picture at an image_url. Without it there is none.
	Download func(url string) bool
	// RateLimits answers 429 to calls beyond the documented limits.
	RateLimits bool
	// Processing is how long a message cannot show a file after its upload.
	Processing time.Duration
	// Scopes are those of the bot token. Nil grants all. [Server.Approve] replaces them.
	Scopes  []string
	Install Install
	// Patient lifts the three seconds for an acknowledgement and a trigger, for a test that must pass on a crowded machine.
	Patient bool
}

// Install says where the app is installed.
type Install int

// The installs.
const (
	InWorkspace Install = iota
	InGridWorkspace
	// AcrossGrid has auth.test name the organisation, commands the user's
	// workspace, and presses neither.
	AcrossGrid
)

// app is what the workspaces share. Its lock guards them too.
type app struct {
	check.Log
	http    *httptest.Server
	first   *Server         // has the sockets, and the calls that bear no workspace's token
	running context.Context // ends with [Server.Close]
	stop    context.CancelFunc

	mu        sync.Mutex
	serial    int
	lastTS    int64
	exchanges *lru.Cache[string, *Exchange]
	modals    *lru.Cache[string, *surface]
	files     *lru.Cache[string, *file]
	tokens    map[string]*Server
	codes     map[string]grant
	claimed   map[string]bool // the channels and users of every workspace
	endpoint  *endpoint       // nil in Socket Mode
}

// Server is a workspace. Its methods are safe for concurrent use. Channels and
// users exist as soon as they are named, and the bot is in every channel.
type Server struct {
	*app
	options                     Options
	team, organisation, botUser string

	token       string
	uninstalled time.Time
	throttle    time.Duration
	holding     bool
	receipts    []object // those that are held back
	turn        int      // picks the socket for the next envelope
	sockets     []*socket
	handshakes  int
	undelivered []*Exchange     // events that wait for the next connection
	own         map[string]bool // its channels and users
	channels    map[string]*channel
	users       map[string]User
	homes       map[string]*surface
	userGroups  []object
	revoked     map[string]bool
	faults      map[string][]Fault
	calls       map[string]int
	recent      check.Windows
}

// Start serves a new app on 127.0.0.1, and returns its first workspace.
func Start(o Options) *Server {
	a := &app{tokens: map[string]*Server{}, codes: map[string]grant{}, claimed: map[string]bool{}}
	a.running, a.stop = context.WithCancel(context.Background())
	a.exchanges, _ = lru.New[string, *Exchange](remembered)
	a.modals, _ = lru.New[string, *surface](remembered)
	a.files, _ = lru.New[string, *file](remembered)
	s := a.newWorkspace(Team, "U0BOT", BotToken, o)
	a.first, a.tokens[AppToken] = s, s
	routes := http.NewServeMux()
	routes.HandleFunc("POST /api/oauth.v2.access", s.serveOAuth)
	routes.HandleFunc("POST /api/{method}", a.serveAPI)
	routes.HandleFunc("POST /respond/{id}", a.serveResponseURL)
	routes.HandleFunc("POST /upload/{id}", s.serveUpload)
	routes.HandleFunc("GET /socket", s.serveSocket)
	a.http = httptest.NewServer(routes)
	return s
}

// URL is the value for SLACK_API_URL.
func (s *Server) URL() string { return s.http.URL + "/api/" }

// Handler serves the API, for a server that stands in front of this one.
func (s *Server) Handler() http.Handler { return s.http.Config.Handler }

// Transport returns a transport that can reach this server and nothing else.
func (s *Server) Transport() *http.Transport {
	own := s.http.Listener.Addr().String()
	return &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		if address != own {
			return nil, fmt.Errorf("%s is not the fake's address", address)
		}
		return new(net.Dialer).DialContext(ctx, network, own)
	}}
}

// Close ends every connection, of every workspace.
func (s *Server) Close() {
	s.stop()
	s.first.Disturb(Drop)
	s.http.CloseClientConnections()
	s.http.Close()
}

// Calls counts the calls of a method, such as "chat.update". "response_url"
// counts as a method, and "429" counts the calls that broke a rate limit.
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

// User is a member's profile.
type User struct {
	Name   string // the display name; by default "Name of " and the id
	Team   string // by default the workspace
	Admin  bool
	Locale string // by default "en-US"
	Zone   string
	// Organisation is by default the workspace's, on Enterprise Grid.
	Organisation string
	OrgAdmin     bool
	Deactivated  bool
}

// SetUser gives a user a profile.
func (s *Server) SetUser(id string, u User) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.users[id] = u
	s.claim(id)
}

func (s *Server) user(id string) User {
	u := s.users[id]
	u.Name, u.Team = cmp.Or(u.Name, "Name of "+id), cmp.Or(u.Team, s.team)
	return u
}

// newID is unique across restarts of the server too, as the bot stores event ids.
func (s *Server) newID(kind string) string {
	s.serial++
	return fmt.Sprintf("%s%X%04X", kind, time.Now().UnixMicro(), s.serial%0x10000)
}

func (s *Server) newTS() string {
	s.lastTS = max(s.lastTS+1, time.Now().UnixMicro())
	return fmt.Sprintf("%d.%06d", s.lastTS/1e6, s.lastTS%1e6)
}

// object is JSON on its way to the bot.
type object map[string]any
