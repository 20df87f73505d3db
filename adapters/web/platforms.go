package web

import (
	"context"
	"net/http"

	"golang.org/x/sync/semaphore"
)

const (
	// maxDelivery is the largest body that a platform may send.
	maxDelivery = 1 << 20
	// A body is read whole before its signature is known to be good. So only maxLarge that
	// may be longer than usualDelivery are in hand at once, or a flood could fill the memory.
	usualDelivery, maxLarge = 64 << 10, 64
)

// Slack is a Slack app that any workspace can install. Its handler takes Slack's signed requests.
type Slack interface {
	http.Handler
	// AuthorizeURL returns Slack's page that asks for the install. Slack sends state back with its answer.
	AuthorizeURL(state string) string
	// Install exchanges the code of that answer, and returns an address that opens the app in Slack.
	// If Slack does not accept the code, the error is [chat.ErrBadCode] and nothing is stored.
	Install(ctx context.Context, code string) (openURL string, err error)
}

// Discord is a Discord application. Its handler takes Discord's signed interactions.
type Discord interface {
	http.Handler
	// InviteURL returns Discord's page that adds the bot to a server.
	InviteURL(ctx context.Context) (string, error)
}

// routePlatforms adds the routes of the platforms that are on.
func (s *Server) routePlatforms(routes *http.ServeMux) {
	if s.slack != nil {
		routes.Handle("POST /slack/events", bounded(s.slack))
		routes.HandleFunc("GET /slack/install", s.beginSlackInstall)
		routes.HandleFunc("GET /slack/oauth", s.finishSlackInstall)
	}
	if s.discord != nil {
		routes.Handle("POST /discord/interactions", bounded(s.discord))
		routes.HandleFunc("GET /discord/install", s.inviteToDiscord)
	}
}

// bounded refuses a body that says that it is too long, and cuts off one that proves to be.
func bounded(next http.Handler) http.Handler {
	next = http.MaxBytesHandler(next, maxDelivery)
	large := semaphore.NewWeighted(maxLarge)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.ContentLength > maxDelivery:
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		case r.ContentLength >= 0 && r.ContentLength <= usualDelivery:
			next.ServeHTTP(w, r)
		case large.TryAcquire(1):
			defer large.Release(1)
			next.ServeHTTP(w, r)
		default:
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
}
