package web

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

// watching is a page's stream, without a browser.
type watching struct {
	visit
	*websocket.Conn
}

func (v visit) dialStream() (*websocket.Conn, int) {
	dialer := websocket.Dialer{Subprotocols: []string{streamProtocol, v.secret}}
	conn, response, err := dialer.DialContext(v.Context(), "ws"+strings.TrimPrefix(v.url, "http")+"/api/live", nil)
	if response == nil {
		v.Fatal(err)
	}
	response.Body.Close()
	if conn != nil {
		v.Cleanup(func() { conn.Close() })
		v.check(conn.SetReadDeadline(time.Now().Add(patience)))
	}
	return conn, response.StatusCode
}

// watch returns once a round has been shown with a phrase.
func (v visit) watch(round, phrase string) watching {
	v.Helper()
	conn, status := v.dialStream()
	if conn == nil {
		v.Fatalf("the stream got %d", status)
	}
	v.check(conn.WriteJSON(look{round, 1}))
	w := watching{v, conn}
	w.await(phrase)
	return w
}

func (v visit) watchOwn(phrase string) watching {
	return v.watch(v.ask("start", question{}).Round, phrase)
}

func (w watching) await(phrase string) {
	w.Helper()
	for last := ""; !strings.Contains(last, phrase); {
		_, message, err := w.ReadMessage()
		if err != nil {
			w.Fatalf("no %s after %s: %v", phrase, last, err)
		}
		last = string(message)
	}
}

func (w watching) awaitEnd() {
	w.Helper()
	for {
		if _, _, err := w.ReadMessage(); websocket.IsCloseError(err, websocket.CloseAbnormalClosure) {
			return
		} else if err != nil {
			w.Fatalf("the stream goes on: %v", err)
		}
	}
}

func TestStreamFollowsAGameAndTheClock(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	r.stopClock()
	ann, bob := r.onDiscord(1, "Ann"), r.onDiscord(2, "Bob")
	home := r.visit(ann.link("/daily")).watch("", "blocks")
	bob.say("/play hunt " + shapedBoard)
	home.await("#game:")
	game := r.visit(ann.link("/play")).watchOwn(`"guess":""`)
	r.until("the countdown", func() bool { return bob.posts() != "" })
	r.until("the puzzle", func() bool {
		r.skip(time.Second)
		r.bot.Flush(t.Context(), "discord")
		return strings.Contains(bob.say("/play"), "left.")
	})
	game.await(`"steps"`)
	r.visit(bob.link("/play")).guess("line")
	game.await(`"taken":["LINE"]`)
	r.skip(time.Hour)
	game.await(`"guess":""`)
	r.skip(23 * time.Hour)
	game.awaitEnd()
}

func TestStreamEndsWithItsLink(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	// Discord is asked about few members at a time, and a question about Ann could cost Bob's its turn.
	ann, bob := r.onSlack(), r.onDiscord(2, "Bob")
	anns, bobs := r.visit(ann.link("/daily ladder")).watchOwn("rungs"), r.visit(bob.link("/daily ladder")).watchOwn("rungs")
	r.bot.Notice(t.Context(), chat.Left{Group: ann.group, User: ann.user})
	anns.awaitEnd()
	if _, status := anns.dialStream(); status != http.StatusUnauthorized {
		t.Errorf("an ended link's stream got %d", status)
	}
	// Discord tells nobody of this.
	r.discord.Leave(fakediscord.Actor{User: 2})
	r.skip(5 * time.Minute)
	bobs.awaitEnd()
}

func TestStreamsAreBoundedAndShareNoPlaceWithRequests(t *testing.T) {
	t.Parallel()
	r := start(t, setup{limits: func(l *limits) { l.connections = 2 }})
	ann := r.onDiscord(1, "Ann")
	page := r.visit(ann.link("/play solo ladder cold warm"))
	round := page.ask("start", question{}).Round
	var streams []watching
	for range 8 {
		streams = append(streams, page.watch(round, "rungs"))
	}
	if _, status := page.dialStream(); status != http.StatusTooManyRequests {
		t.Errorf("a ninth stream got %d", status)
	}
	for range 3 {
		r.dial("")
	}
	ann.say("/guess cord") // which the other seven do not read
	streams[0].await(`"changed":"R"`)

	r.check(streams[1].WriteJSON(json.RawMessage(`{"round":"\u0000","mark":2}`)))
	streams[1].awaitEnd()
	r.until("its place to be free", func() bool {
		conn, _ := page.dialStream()
		return conn != nil
	})
	r.restart()
	streams[0].awaitEnd()
}

func TestStreamThatAnswersNoHeartbeatIsEnded(t *testing.T) {
	t.Parallel()
	r := start(t, setup{limits: func(l *limits) { l.heartbeat = 50 * time.Millisecond }})
	conn, _ := r.visit(r.onDiscord(1, "Ann").link("/daily")).dialStream()
	_, err := io.Copy(io.Discard, conn.NetConn())
	r.check(err)
}

// spyOnStreams has the page keep its stream in window.socket, and count what it sends in window.sent.
const spyOnStreams = `
	window.sent = 0;
	const {send} = WebSocket.prototype, ask = fetch;
	WebSocket.prototype.send = function (look) { window.socket = this; sent++; send.call(this, look) };
	window.fetch = (...request) => (sent++, ask(...request));
	document.dispatchEvent(new Event('visibilitychange'));
	true`

func TestPageIsPushedToAndAsksNothing(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	ann := r.onDiscord(1, "Ann")
	link := ann.link("/play solo ladder cold warm")
	b := r.open(link)
	b.see(".steps", "COLD")
	eval[bool](b, spyOnStreams)
	b.await("window.socket")
	eval[bool](b, "sent = 0; socket.addEventListener('message', e => e.data.includes('BOLD') && (window.old ??= e.data)); true")
	ann.say("/guess bold")
	b.see(".steps", "BOLD")
	if sent := eval[int](b, "sent"); sent != 0 {
		t.Errorf("the page asked %d times", sent)
	}

	// A push from before a move comes after its answer.
	b.await("window.old")
	b.enter("bolt")
	b.see(".steps li:not(.pending)", "BOLT")
	if !eval[bool](b, "socket.dispatchEvent(new MessageEvent('message', {data: old})); Boolean("+holding(".steps", "BOLT")+")") {
		t.Error("a late push undid a move")
	}

	// A move's answer comes after a push from later.
	made, release := make(chan struct{}), make(chan struct{})
	r.onPress(func(w http.ResponseWriter, request *http.Request, server http.Handler) {
		late := httptest.NewRecorder()
		server.ServeHTTP(late, request)
		close(made)
		select {
		case <-release:
			_, _ = late.Body.WriteTo(w)
		case <-t.Context().Done():
		}
	})
	b.enter("boat")
	<-made
	r.intercept.Store(nil)
	ann.say("/guess coat")
	b.see(".steps", "COAT")
	eval[bool](b, "sent = 0; true")
	close(release)
	b.await("sent")
	b.see(".steps", "COAT")

	r.restart()
	r.visit(link).guess("cost")
	b.see(".steps", "COST")
}

func TestPageFollowsADayAndItsLinkToTheirEnds(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	r.skip(r.now().Truncate(24 * time.Hour).Add(36 * time.Hour).Sub(r.now())) // noon
	b := r.open(r.onDiscord(1, "Ann").link("/daily ladder"))
	b.see(".keyboard", "")
	r.skip(13 * time.Hour)
	b.see(".cards", "closed")
	r.skip(12 * time.Hour)
	b.see("main", "link")
}

func TestPageKeepsUpBehindAProxyThatPassesNoStream(t *testing.T) {
	needChromium(t)
	r := start(t, setup{})
	var tries atomic.Int32
	r.intercept.Store(new(func(w http.ResponseWriter, request *http.Request, server http.Handler) {
		if !websocket.IsWebSocketUpgrade(request) {
			server.ServeHTTP(w, request)
		} else if tries.Add(1) > 1 {
			w.WriteHeader(http.StatusBadGateway)
		} else if conn, err := upgrader.Upgrade(w, request, nil); err == nil { // the first stays silent
			t.Cleanup(func() { conn.Close() })
		}
	}))
	ann := r.onDiscord(1, "Ann")
	b := r.open(ann.link("/play solo ladder cold warm"))
	r.until("a second try", func() bool { return tries.Load() > 1 })
	ann.say("/guess bold")
	b.see(".steps", "BOLD")
}
