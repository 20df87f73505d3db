// Package web serves the public pages, the installs, the platforms' deliveries and the
// touch board, on which a player who has a signed link plays their own positions. It
// holds no rule and keeps no position, so any replica can take any request.
package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/ratelimit"
)

// Options are the server's settings.
type Options struct {
	// PublicURL is the address at which players reach the page. Without it, only
	// this machine's own addresses are answered.
	PublicURL string
	// Contact is the operator's email address or web page, or "".
	Contact string
	// OwnPages replace public pages.
	OwnPages OwnPages
	// OnSlack, if set, gives a command as it is typed on Slack, which may put a prefix before its name.
	OnSlack func(command string) string
	// Slack and Discord are nil unless anybody can add the bot there.
	Slack   Slack
	Discord Discord
	// Activity, if set, may show the page inside Discord.
	Activity chat.Launcher
	Log      *slog.Logger
}

// Server answers every request to the public URL.
type Server struct {
	bot     chat.PageHost
	log     *slog.Logger
	public  *url.URL
	limits  limits
	rates   *ratelimit.Limiter[allowance]
	drawing chan struct{} // a place for each picture being drawn
	forms   map[string]func() map[string]*form
	handler http.Handler
	// serving ends the streams, which an [http.Server] no longer knows of.
	serving context.Context
	streams sync.WaitGroup

	contact        string
	onSlack        func(string) string
	own            OwnPages
	slack          Slack
	discord        Discord
	exchanges      *lanes
	failedInstalls *ratelimit.Window[uint64] // by the hash of a network address
	warnings       rate.Sometimes

	activity      chat.Launcher
	entries       *lanes
	failedEntries *ratelimit.Window[uint64]
}

// limits bounds what clients can hold.
type limits struct {
	connections int
	// header and request are the time to send each, answer that to get and read the reply.
	header, request, answer, idle time.Duration
	// install is the time to come back from Slack, and queue that to wait for a lane.
	install, queue time.Duration
	// heartbeat keeps a proxy from closing an idle stream, and shows each end that the other is there.
	heartbeat time.Duration
	// now is the clock by which allowances fill again.
	now func() time.Time
}

// New returns a server for a bot.
func New(bot chat.PageHost, o Options) (*Server, error) {
	public, err := url.Parse(strings.TrimRight(o.PublicURL, "/"))
	if err != nil {
		return nil, fmt.Errorf("the public URL: %w", err)
	}
	s := &Server{
		bot: bot, log: cmp.Or(o.Log, slog.New(slog.DiscardHandler)), public: public, serving: context.Background(),
		rates: ratelimit.New[allowance](requestsPerSecond, requestBurst), drawing: make(chan struct{}, maxDrawing), forms: formsByLanguage(bot),
		contact: o.Contact, onSlack: o.OnSlack, own: o.OwnPages, slack: o.Slack, discord: o.Discord, exchanges: newLanes(), warnings: rate.Sometimes{Interval: 10 * time.Second},
		failedInstalls: ratelimit.NewWindow[uint64](maxFailedInstalls, failedInstallSpan),
		activity:       o.Activity, entries: newLanes(), failedEntries: ratelimit.NewWindow[uint64](maxFailedInstalls, failedInstallSpan),
		limits: limits{
			connections: 4096, header: 5 * time.Second, request: 10 * time.Second, answer: 30 * time.Second, idle: 30 * time.Second,
			install: installLife, queue: 10 * time.Second, heartbeat: 20 * time.Second, now: time.Now,
		},
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /board", s.serveBoard)
	routes.HandleFunc("GET /page/{file}", s.serveFile)
	routes.HandleFunc("GET /picture/{file}", s.servePicture)
	routes.HandleFunc("GET /ping", servePing)
	routes.HandleFunc("POST /api/start", s.signedIn(s.start))
	routes.HandleFunc("POST /api/watch", s.signedIn(s.watch))
	routes.HandleFunc("GET /api/live", s.serveStream)
	routes.HandleFunc(pressRoute, s.signedIn(s.press))
	routes.HandleFunc("POST /api/enter", s.serveEntry)
	routes.HandleFunc(solveRoute, s.signedIn(s.solve))
	s.routePlatforms(routes)
	s.routePublicPages(routes)
	routes.HandleFunc("/", s.serveRest)
	s.handler, err = s.guard(s.withoutPrefix(s.framed(routes)))
	return s, err
}

// withoutPrefix takes the public URL's path off a request, unless a proxy has.
func (s *Server) withoutPrefix(next http.Handler) http.Handler {
	stripped := http.StripPrefix(s.public.Path, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, s.public.Path+"/") {
			stripped.ServeHTTP(w, r)
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// Serve answers on a listener. When ctx ends, it answers the requests in hand and returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, endStreams := context.WithCancel(ctx)
	defer endStreams()
	s.serving = ctx
	server := &http.Server{
		Handler: s.handler, MaxHeaderBytes: 16 << 10, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: s.limits.header, ReadTimeout: s.limits.request, WriteTimeout: s.limits.answer, IdleTimeout: s.limits.idle,
		ConnState: newConnections(s.limits.connections).track,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	// A platform waits three seconds for its answer. The page sends again whatever goes unanswered.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	go func() {
		s.streams.Wait()
		cancel()
	}()
	<-grace.Done()
	return nil
}
