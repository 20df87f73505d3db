package trial

import (
	"context"
	"encoding/json"
	"strings"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/wordbot/wordbot/bot/sleep"
)

// pageStream is a page's WebSocket, and what it last showed.
type pageStream struct {
	mu    sync.Mutex
	conn  *websocket.Conn
	mark  int
	shown []byte
	// changed is closed and replaced at each push.
	changed chan struct{}
}

// follow keeps a stream open until ctx ends. Like the page, it makes a request before each new try.
func (p *pagePlayer) follow(ctx context.Context) {
	dialer := websocket.Dialer{Subprotocols: []string{"wordbot", p.secret}, ReadBufferSize: 1024, WriteBufferSize: 256}
	for {
		if conn, response, err := dialer.DialContext(ctx, "ws"+strings.TrimPrefix(p.origin, "http")+"/api/live", nil); err == nil {
			_ = response.Body.Close() // it is empty
			p.receive(conn)           // until the bot is killed, at the latest
		}
		if !sleep.For(ctx, retryEvery) {
			return
		}
		p.ask(ctx, "watch", pageQuestion{Round: p.round})
	}
}

func (p *pagePlayer) receive(conn *websocket.Conn) {
	defer conn.Close()
	p.mu.Lock()
	p.conn = conn
	p.mu.Unlock()
	for p.look(); ; {
		var push struct{ Answer json.RawMessage }
		if conn.ReadJSON(&push) != nil {
			return
		} else if push.Answer != nil {
			p.mu.Lock()
			close(p.changed)
			p.shown, p.changed = push.Answer, make(chan struct{})
			p.mu.Unlock()
		}
	}
}

// look asks afresh, as the page does after each of its moves.
func (p *pagePlayer) look() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.mark++
	_ = p.conn.WriteJSON(pageQuestion{Round: p.round, Mark: p.mark}) // a lost stream fails its reader too
}

// await returns what the page shows once that is as wanted, or nil if it takes too long.
func (s *pageStream) await(ctx context.Context, wanted func(shown []byte) bool) []byte {
	ctx, cancel := context.WithTimeout(ctx, countdown+patience)
	defer cancel()
	for {
		s.mu.Lock()
		shown, changed := s.shown, s.changed
		s.mu.Unlock()
		if wanted(shown) {
			return shown
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil
		}
	}
}
