// Package wiring joins the real adapters to the fake platforms in one process, over either transport.
package wiring

import (
	"context"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/wordbot/wordbot/adapters/discord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/adapters/slack"
	"github.com/wordbot/wordbot/bot/chat"
)

// leeway keeps a stall of the machine from changing how an adapter answers.
const leeway = time.Minute

// Transport is how a platform reaches the bot.
type Transport string

// The transports.
const (
	Socket Transport = "socket"
	HTTP   Transport = "http"
)

// Wire is an adapter that is set up for a fake.
type Wire struct {
	Adapter chat.Adapter
	// Await returns once the running adapter takes the fake's requests.
	Await func(context.Context) error
	// Close follows the end of the adapter's run.
	Close func()
}

// Discord returns a new adapter for a fake.
func Discord(fake *fakediscord.Server, by Transport) Wire {
	adapter := discord.New(discord.Options{Token: fakediscord.Token, APIURL: fake.URL(), Leeway: leeway})
	w := Wire{adapter, fake.AwaitReady, func() {}}
	if by == HTTP {
		w.Close = listen(adapter, fake.SetEndpoint)
	}
	return w
}

// Slack returns a new adapter for a fake, without rate budgets. A hosted one is installed by the admin, unless admin is "".
func Slack(fake *fakeslack.Server, by Transport, admin string) Wire {
	o := slack.Options{APIURL: fake.URL(), UploadWait: time.Millisecond, Unpaced: true, Leeway: leeway}
	if by == Socket {
		o.BotToken, o.AppToken = fakeslack.BotToken, fakeslack.AppToken
		earlier := fake.Handshakes()
		return Wire{slack.New(o), func(ctx context.Context) error {
			_, err := fake.AwaitConnection(ctx, earlier)
			return err
		}, func() {}}
	}
	o.OAuth = slack.OAuth{ClientID: fakeslack.ClientID, ClientSecret: fakeslack.ClientSecret, SigningSecret: fakeslack.SigningSecret, TokenKey: "a key"}
	o.PublicURL = "https://words.example.test"
	adapter := slack.NewHosted(o)
	return Wire{adapter, func(ctx context.Context) (err error) {
		if admin != "" {
			_, err = adapter.Install(ctx, fake.Approve(admin, adapter.AuthorizeURL("state")))
		}
		return err
	}, listen(adapter, fake.DeliverTo)}
}

func listen(adapter http.Handler, deliverTo func(url string)) (stop func()) {
	server := httptest.NewServer(adapter)
	deliverTo(server.URL)
	return server.Close
}
