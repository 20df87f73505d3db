package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// sentUnderTLS has send write to a guarded socket, and returns how many messages
// arrived and what ended them. The fake Discord speaks plain websockets, but the
// real one is behind TLS, which changes the size of all that the socket sees.
func sentUnderTLS(running context.Context, t *testing.T, settings *tls.Config, send func(*websocket.Conn)) (count int, end error) {
	t.Helper()
	ended := make(chan error)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err == nil {
			defer conn.Close()
		}
		for err == nil {
			if _, _, err = conn.ReadMessage(); err == nil {
				count++
			}
		}
		ended <- err
	}))
	server.TLS = settings
	server.StartTLS()
	defer server.Close()

	s := newSession(&shard{Config: &Config{Dial: new(net.Dialer).DialContext, Timing: DefaultTiming()}}, "")
	link, cut := context.WithCancelCause(t.Context())
	defer cut(nil)
	dialer := s.dialer(running, link, cut)
	dialer.TLSClientConfig = server.Client().Transport.(*http.Transport).TLSClientConfig
	conn, res, err := dialer.Dial(strings.Replace(server.URL, "https", "wss", 1), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	send(conn)
	cut(nil)
	end = <-ended
	return count, end
}

type heartbeat struct {
	Op       int   `json:"op"`
	Sequence int64 `json:"d"`
}

func TestSocketPassesOneIdentifyUnderTLS(t *testing.T) {
	got, _ := sentUnderTLS(t.Context(), t, nil, func(conn *websocket.Conn) {
		identify := discordgo.Identify{} // the shortest there can be
		longest := heartbeat{1, math.MaxInt64}
		if err := errors.Join(conn.WriteJSON(identify), conn.WriteJSON(longest), conn.WriteJSON(longest)); err != nil {
			t.Error(err)
		}
		if err := conn.WriteJSON(identify); !errors.Is(err, errSessionInvalid) {
			t.Errorf("the second IDENTIFY gave %v", err)
		}
	})
	if got != 3 {
		t.Errorf("the gateway got %d messages, want 3", got)
	}
}

func TestSocketSaysGoodbyeOnlyWhenStoppingUnderTLS(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for name, settings := range map[string]*tls.Config{
		"1.3":        {MinVersion: tls.VersionTLS13},
		"1.2 AES":    {MaxVersion: tls.VersionTLS12, CipherSuites: []uint16{tls.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256}},
		"1.2 ChaCha": {MaxVersion: tls.VersionTLS12, CipherSuites: []uint16{tls.TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256}},
	} {
		for _, running := range []context.Context{t.Context(), stopped} {
			got, end := sentUnderTLS(running, t, settings, func(conn *websocket.Conn) {
				if err := errors.Join(conn.WriteJSON(heartbeat{Op: 1}), conn.WriteControl(websocket.PongMessage, nil, time.Time{}), conn.WriteJSON(heartbeat{Op: 1})); err != nil {
					t.Errorf("TLS %s: %v", name, err)
				}
				_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
			})
			if stopping := running.Err() != nil; got != 2 || websocket.IsCloseError(end, websocket.CloseNormalClosure) != stopping {
				t.Errorf("TLS %s, stopping %v: the gateway got %d messages, and then %v", name, stopping, got, end)
			}
		}
	}
}
