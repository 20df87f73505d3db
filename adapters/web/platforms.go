package web

import (
	"context"
	"net/http"
)

// maxDelivery is the largest body that a platform may send.
const maxDelivery = 1 << 20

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

// routeDeliveries adds the routes to which the platforms that are on send their requests.
func routeDeliveries(routes *http.ServeMux, o Options) {
	if o.Slack != nil {
		routes.Handle("POST /slack/events", bounded(o.Slack))
	}
	if o.Discord != nil {
		routes.Handle("POST /discord/interactions", bounded(o.Discord))
	}
}

// bounded refuses a body that says that it is too long, and cuts off one that proves to be.
func bounded(next http.Handler) http.Handler {
	next = http.MaxBytesHandler(next, maxDelivery)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > maxDelivery {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
			return
		}
		next.ServeHTTP(w, r)
	})
}
