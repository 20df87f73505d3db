package gateway

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The fake Discord speaks plain websockets, but the real one is behind TLS,
// which changes the size of all that the socket sees.
func TestSocketPassesOneIdentifyUnderTLS(t *testing.T) {
	received := make(chan int)
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		count := 0
		defer func() { received <- count }()
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		for ; ; count++ {
			if _, _, err := conn.ReadMessage(); err != nil {
				return
			}
		}
	}))
	defer server.Close()

	s := newSession(&shard{Config: &Config{Dial: new(net.Dialer).DialContext, Timing: DefaultTiming()}}, "")
	link, cut := context.WithCancelCause(t.Context())
	defer cut(nil)
	dialer := s.dialer(link, cut)
	dialer.TLSClientConfig = server.Client().Transport.(*http.Transport).TLSClientConfig
	conn, res, err := dialer.Dial(strings.Replace(server.URL, "https", "wss", 1), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()

	identify := discordgo.Identify{} // the shortest there can be
	heartbeat := struct{ Op, D int64 }{1, time.Now().UnixNano()}
	if err := errors.Join(conn.WriteJSON(identify), conn.WriteJSON(heartbeat), conn.WriteJSON(heartbeat)); err != nil {
		t.Fatal(err)
	}
	if err := conn.WriteJSON(identify); !errors.Is(err, errSessionInvalid) {
		t.Errorf("the second IDENTIFY gave %v", err)
	}
	cut(nil)
	if got := <-received; got != 3 {
		t.Errorf("the gateway got %d messages, want 3", got)
	}
}
