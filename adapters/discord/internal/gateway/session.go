package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errStuck = errors.New("discordgo is stuck, so its session was abandoned")

// session is one Discord session: an IDENTIFY, and the RESUMEs that follow it.
type session struct {
	shard        *shard
	sdk          *discordgo.Session
	disconnected chan struct{}

	mu        sync.Mutex
	url       string
	resumable bool
	ready     bool // the present connection has had its READY or RESUMED
}

func newSession(sh *shard, url string) *session {
	s := &session{shard: sh, url: url, disconnected: make(chan struct{}, 1)}
	s.sdk, _ = discordgo.New("Bot " + sh.Token) // it cannot fail
	s.sdk.Client = &http.Client{Transport: s}
	s.sdk.ShardID, s.sdk.ShardCount = sh.ID, sh.Count
	s.sdk.Identify.Intents = sh.Intents
	s.sdk.ShouldReconnectOnError = false
	s.sdk.StateEnabled = false
	s.sdk.Compress = false
	s.sdk.SyncEvents = true
	s.sdk.LogLevel = discordgo.LogError - 1 // its logs hold tokens and payloads
	s.sdk.AddHandler(s.onEvent)
	s.sdk.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.disconnected <- struct{}{}:
		default:
		}
	})
	return s
}

// RoundTrip answers the one HTTP request that the library makes, for the
// gateway's address. That is how a RESUME gets to the address that READY named.
func (s *session) RoundTrip(*http.Request) (*http.Response, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	body, err := json.Marshal(discordgo.GatewayBotResponse{URL: s.url})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

// onEvent passes on raw events, as the library blanks any that holds a
// component newer than itself.
func (s *session) onEvent(_ *discordgo.Session, e *discordgo.Event) {
	s.shard.Listener.Event(s.shard.Shard, e.Type, e.RawData)
	if e.Type != "READY" && e.Type != "RESUMED" {
		return
	}
	var ready struct {
		ResumeURL string `json:"resume_gateway_url"`
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if json.Unmarshal(e.RawData, &ready) == nil && ready.ResumeURL != "" {
		s.url = ready.ResumeURL
	}
	s.resumable, s.ready = true, true
	s.shard.Listener.Connected(s.shard.Shard, true)
}

// connect holds one connection until it or ctx ends, and says whether it came up, why it
// ended and whether the session can go on with another.
func (s *session) connect(ctx context.Context) (ready, resumable bool, err error) {
	reusable, err := s.hold(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	ready, s.ready = s.ready, false
	s.shard.Listener.Connected(s.shard.Shard, false)
	ended := errors.Is(err, errSessionInvalid) || websocket.IsCloseError(err, closeInvalidSequence, closeSessionTimedOut)
	return ready, s.resumable && reusable && !ended, err
}

// hold reports reusable as false if the library is stuck, which "reconnect" in
// mid-handshake does to it. Its goroutine is then lost for good.
func (s *session) hold(ctx context.Context) (reusable bool, err error) {
	link, cut := context.WithCancelCause(context.WithoutCancel(ctx))
	defer cut(nil)
	s.forgetAddress()
	s.sdk.Dialer = s.dialer(ctx, link, cut)
	select {
	case <-s.disconnected: // left from the last connection
	default:
	}

	if err := s.open(ctx, link, cut); err != nil {
		return !errors.Is(err, errStuck), err
	}
	select {
	case <-link.Done():
	case <-ctx.Done():
		go s.sdk.Close() // a proper goodbye shows the bot as offline at once
	}
	select {
	case <-s.disconnected:
		return true, context.Cause(link)
	case <-time.After(s.shard.Timing.Close):
		return false, errStuck
	}
}

// open gives the library's Open, which has no deadline, an end.
func (s *session) open(ctx, link context.Context, cut context.CancelCauseFunc) error {
	deadline := time.AfterFunc(s.shard.Timing.Handshake, func() { cut(errSilent) })
	defer deadline.Stop()
	defer context.AfterFunc(ctx, func() { cut(ctx.Err()) })()
	opened := make(chan error, 1)
	go func() { opened <- s.sdk.Open() }()
	var err error
	select {
	case err = <-opened:
	case <-link.Done():
		select {
		case err = <-opened:
		case <-time.After(s.shard.Timing.Close):
			return errStuck
		}
	}
	if err != nil && errors.Is(context.Cause(link), errSilent) {
		return errSilent
	}
	return err
}

// dialer makes a socket that lives as long as link, and ends link when it dies.
// Once ctx has ended, the socket lets the library end the session.
func (s *session) dialer(ctx, link context.Context, cut context.CancelCauseFunc) *websocket.Dialer {
	var guarded *socket
	return &websocket.Dialer{
		Proxy:           http.ProxyFromEnvironment,
		WriteBufferPool: messageHook(func() { guarded.beginMessage() }),
		NetDial: func(network, address string) (net.Conn, error) {
			conn, err := s.shard.Dial(link, network, address)
			if err != nil {
				return nil, err
			}
			guarded = newSocket(conn, s.shard.Timing.Silence, func() bool { return ctx.Err() != nil }, cut)
			context.AfterFunc(link, func() { conn.Close() })
			return guarded, nil
		},
	}
}

// forgetAddress makes the library ask for the gateway's address again, which it
// does only after a dial has failed.
func (s *session) forgetAddress() {
	s.sdk.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, net.ErrClosed }}
	_ = s.sdk.Open()
}
