package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// maxSignatureAge allows for a clock that is a little wrong, either way.
	maxSignatureAge = 5 * time.Minute
	// endpointCheckGap is the time between two looks at the application's endpoint URL.
	endpointCheckGap = 30 * time.Second
)

// endpointURL returns where this bot takes interactions, or "" if it has no public address.
func (a *Adapter) endpointURL() string {
	if a.options.PublicURL == "" {
		return ""
	}
	return strings.TrimRight(a.options.PublicURL, "/") + "/discord/interactions"
}

// ServeHTTP takes one signed interaction. It replies 202, and the answer goes to
// Discord's API as it does for the gateway. Before and after Run it replies 503.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	in, app, received := a.inbox.Load(), a.lastSeen.Load(), time.Now()
	signedAt, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	switch {
	case err != nil:
		w.WriteHeader(http.StatusUnauthorized)
	case in == nil || app == nil:
		w.WriteHeader(http.StatusServiceUnavailable)
	case !app.signed(r):
		w.WriteHeader(http.StatusUnauthorized)
	case received.Sub(time.Unix(signedAt, 0)).Abs() > maxSignatureAge:
		in.staleWarning.Do(func() {
			in.log.Warn("refused a signed interaction for its age; check this machine's clock", "signed", time.Unix(signedAt, 0))
		})
		w.WriteHeader(http.StatusUnauthorized)
	default:
		in.serveSigned(w, r, received)
	}
}

// signed reports whether Discord signed a request for this application.
func (app application) signed(r *http.Request) bool {
	key, err := hex.DecodeString(app.VerifyKey)
	return err == nil && len(key) == ed25519.PublicKeySize && discordgo.VerifyInteraction(r, key)
}

func (in *inbox) serveSigned(w http.ResponseWriter, r *http.Request, received time.Time) {
	in.news.endpointWorks(true)
	var head struct{ Type discordgo.InteractionType }
	data, err := io.ReadAll(r.Body)
	switch {
	case err != nil || json.Unmarshal(data, &head) != nil:
		w.WriteHeader(http.StatusBadRequest)
	case head.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(callback[placeholder]{Type: discordgo.InteractionResponsePong}) // Discord may have hung up
	case in.admit(data, arrival{received: received, overHTTP: true}):
		w.WriteHeader(http.StatusAccepted)
	default:
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}

// watchEndpoint counts Discord as connected while its API answers and names this bot's
// endpoint. Commands and posts then work without the gateway.
func (in *inbox) watchEndpoint(ctx context.Context) {
	defer in.news.endpointWorks(false)
	for going := in.endpointURL() != ""; going; going = sleep.For(ctx, in.endpointCheckGap) {
		if app, err := in.application(ctx); !retry.IsBusy(err) {
			in.news.endpointWorks(err == nil && app.EndpointURL == in.endpointURL())
		}
	}
}
