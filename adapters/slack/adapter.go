package slack

import (
	"context"
	"net/http"

	"github.com/gorilla/websocket"

	"github.com/wordbot/wordbot/bot/chat"
)

// Adapter is a [chat.Adapter] for one workspace or organisation, in Socket Mode.
type Adapter struct {
	*workspace
	dialer *websocket.Dialer
	// rejected tells Run that Slack refused the bot token on some call.
	rejected chan error
}

// New returns an adapter. It makes no call until it is used.
func New(o Options) *Adapter { return newAdapter(o, newTransport(), o.timing()) }

func newAdapter(o Options, transport *http.Transport, t timing) *Adapter {
	a := &Adapter{
		dialer: &websocket.Dialer{
			Proxy:            transport.Proxy,
			NetDialContext:   transport.DialContext,
			HandshakeTimeout: t.call,
			WriteBufferSize:  2 * maxAck, // Slack drops an ack that comes in fragments
		},
		rejected: make(chan error, 1),
	}
	a.workspace = newApp(o, transport, t).newWorkspace(o.BotToken, a)
	return a
}

// tokenRejected ends Run.
func (a *Adapter) tokenRejected(_ *workspace, rejection *tokenError) {
	select {
	case a.rejected <- rejection:
	default:
	}
}

// uninstallReported ends Run too, unless the event is older than a reinstall.
func (a *Adapter) uninstallReported(ctx context.Context, s *session, e *envelope, group chat.ID) {
	s.handler.Notice(ctx, chat.Removed{Group: group})
	e.ack()
	s.announce(context.WithoutCancel(ctx))
}
