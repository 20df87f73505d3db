package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

// streamProtocol is the first of the two that a page offers. The second is its link's secret,
// since a browser lets a WebSocket set no other header.
const streamProtocol = "wordbot"

var upgrader = websocket.Upgrader{
	Subprotocols: []string{streamProtocol}, ReadBufferSize: 256, WriteBufferSize: 2048, HandshakeTimeout: 10 * time.Second,
	// No browser adds the secret by itself, so another site gains nothing by connecting.
	CheckOrigin: func(*http.Request) bool { return true },
}

// look is what a page sends on its stream. It is answered, and again after each change, until the next look.
type look struct {
	Round string `json:"round"`
	Mark  int    `json:"mark"`
}

// push is what a page is sent. Its answer was read after the look with that mark arrived. A heartbeat has neither.
type push struct {
	Mark   int             `json:"mark,omitempty"`
	Answer json.RawMessage `json:"answer,omitempty"`
}

// stream keeps one page up to date. Nothing is queued for it, so a page that is slow to read only skips ahead.
type stream struct {
	*Server
	conn    *websocket.Conn
	watcher chat.Watcher
	secret  string
	look    look
	sent    []byte // the last answer to that look
}

// serveStream gives no reason for a refusal or an end, which a browser would not pass on. The page then asks by a request.
func (s *Server) serveStream(w http.ResponseWriter, r *http.Request) {
	s.streams.Add(1)
	defer s.streams.Done()
	secret := strings.TrimSpace(strings.TrimPrefix(r.Header.Get("Sec-WebSocket-Protocol"), streamProtocol+","))
	visitor, err := s.bot.ReadLink(r.Context(), secret)
	if errors.Is(err, chat.ErrBadLink) {
		w.WriteHeader(http.StatusUnauthorized)
		return
	} else if err != nil {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	limit := allowanceOf(visitor, r)
	var watcher chat.Watcher
	admitted := s.rates.Allow(limit, s.limits.now())
	if admitted {
		watcher, admitted = s.bot.Watch(visitor)
	}
	if !admitted {
		w.WriteHeader(http.StatusTooManyRequests)
		return
	}
	defer watcher.Close()
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // it has answered
	}
	ctx, cancel := context.WithCancel(s.serving)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = conn.Close() }) // which also ends a write that is stuck
	st, looks := &stream{Server: s, conn: conn, watcher: watcher, secret: secret}, make(chan look)
	go func() {
		defer cancel()
		st.receive(ctx, limit, looks)
	}()
	st.run(ctx, looks)
}

// receive returns when the page has gone, has missed two heartbeats or sends what is no look.
func (s *stream) receive(ctx context.Context, limit allowance, looks chan<- look) {
	alive := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(3 * s.limits.heartbeat)) }
	s.conn.SetPongHandler(alive)
	s.conn.SetReadLimit(maxBody)
	for {
		var l look
		if alive("") != nil || s.conn.ReadJSON(&l) != nil || l.Mark == 0 || strings.ContainsRune(l.Round, 0) {
			return
		}
		for !s.rates.Allow(limit, s.limits.now()) {
			if !sleep.For(ctx, time.Second/requestsPerSecond) {
				return
			}
		}
		select {
		case looks <- l:
		case <-ctx.Done():
			return
		}
	}
}

func (s *stream) run(ctx context.Context, looks <-chan look) {
	heartbeat := time.NewTicker(s.limits.heartbeat)
	defer heartbeat.Stop()
	var stale <-chan struct{} // nothing is, before the first look
	for err := error(nil); err == nil; {
		select {
		case s.look = <-looks:
			s.sent, stale = nil, s.watcher.Stale()
			err = s.refresh(context.WithoutCancel(ctx))
		case <-stale:
			err = s.refresh(context.WithoutCancel(ctx))
		case <-heartbeat.C:
			// A browser answers a ping, but hides it from the page.
			err = errors.Join(s.send(push{}), s.conn.WriteMessage(websocket.PingMessage, nil))
		case <-ctx.Done():
			return
		}
	}
}

// refresh sends the round as it stands, unless the page has that already.
func (s *stream) refresh(ctx context.Context) error {
	s.watcher.Reading(s.look.Round)
	ctx, cancel := context.WithTimeout(ctx, s.limits.answer)
	defer cancel()
	visitor, err := s.bot.ReadLink(ctx, s.secret)
	if errors.Is(err, chat.ErrBadLink) {
		return err
	}
	status, a := http.StatusServiceUnavailable, answer{}
	if err == nil {
		status, a = s.watch(ctx, visitor, question{Round: s.look.Round})
	}
	if status != http.StatusOK {
		s.watcher.Failed()
		return nil
	}
	s.watcher.Shown(a.Play != nil && a.Play.Guess != "", a.staleAt)
	encoded, err := json.Marshal(a)
	if err != nil || bytes.Equal(encoded, s.sent) {
		return err
	}
	s.sent = encoded
	return s.send(push{s.look.Mark, encoded})
}

func (s *stream) send(p push) error {
	return errors.Join(s.conn.SetWriteDeadline(time.Now().Add(s.limits.answer)), s.conn.WriteJSON(p))
}
