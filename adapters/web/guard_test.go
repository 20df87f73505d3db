package web

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestEveryAnswerHasAStrictPolicy(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	for path, status := range map[string]int{"/": 200, "/board": 200, "/privacy": 200, "/page/main.js": 200, "/page/frame.css": 200, "/page/none.js": 404, "/api/start": 404, "/metrics": 404, "/picture/x.png": 404} {
		got := r.send(http.MethodGet, path, "")
		policy := got.header.Get("Content-Security-Policy")
		if got.status != status || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe-") || got.header.Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%s gave %d %v", path, got.status, got.header)
		}
	}
}

func TestOtherOriginsAndUnknownHostsAreRefused(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	page := r.visit(r.onDiscord(1, "Ann").link("/daily hunt"))
	for _, c := range []struct {
		header, value string
		status        int
	}{
		{"Origin", r.url, http.StatusOK},
		{"Origin", "https://other.example", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"Host", "localhost:1", http.StatusOK},
		{"Host", "other.example", http.StatusMisdirectedRequest},
		{"Host", "192.0.2.1", http.StatusMisdirectedRequest},
	} {
		if got := page.ask("start", question{}, c.header, c.value); got.status != c.status || got.header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%s: %s gave %d", c.header, c.value, got.status)
		}
	}
}

func TestPublicURLMayHaveAPath(t *testing.T) {
	t.Parallel()
	server, err := New(start(t, setup{}).bot, Options{PublicURL: "https://Words.example/page"})
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"/page/", "/page/board", "/page/page/main.js", "/page/ping", "/"} {
		w := httptest.NewRecorder()
		if server.handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://words.example"+path, nil)); w.Code != http.StatusOK {
			t.Errorf("%s gave %d", path, w.Code)
		}
	}
}

func TestBodiesAndRatesAreBounded(t *testing.T) {
	t.Parallel()
	// A busy machine may send no faster than an allowance fills.
	r := start(t, setup{limits: func(l *limits) { l.now = func() time.Time { return friday } }})
	page, other := r.visit(r.onDiscord(1, "Ann").link("/daily hunt")), r.visit(r.onDiscord(2, "Bo").link("/daily hunt"))
	if got := page.press(strings.Repeat("a", maxBody)); got.status != http.StatusRequestEntityTooLarge {
		t.Errorf("a long body gave %d", got.status)
	}
	for i := range requestBurst + 1 {
		if got := page.ask("start", question{}); (got.status == http.StatusTooManyRequests) != (i == requestBurst) {
			t.Fatalf("request %d gave %d", i+1, got.status)
		}
	}
	if other.ask("start", question{}).status != http.StatusOK || page.press("/daily hunt").status != http.StatusOK {
		t.Error("another player or route was refused too")
	}
}

// dial opens a connection to the rig's page, and sends the start of a request.
func (r *rig) dial(sent string) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
	r.check(err)
	r.Cleanup(func() { conn.Close() })
	r.check(conn.SetDeadline(time.Now().Add(patience)))
	_, _ = io.WriteString(conn, sent) // the server may have closed it
	return conn
}

func TestSlowClientsAreDropped(t *testing.T) {
	t.Parallel()
	const short = 100 * time.Millisecond
	r := start(t, setup{limits: func(l *limits) { l.header, l.request, l.idle = short, short, short }})
	for _, sent := range []string{
		"", "GET / HTTP/1.1\r\nHo", "POST /api/press HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", "GET /ping HTTP/1.1\r\nHost: localhost\r\n\r\n",
	} {
		if _, err := io.ReadAll(r.dial(sent)); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("a client that stops after %q is kept", sent)
		}
	}
}

func TestStalestConnectionMakesRoomForANewOne(t *testing.T) {
	t.Parallel()
	r := start(t, setup{limits: func(l *limits) { l.connections, l.header, l.request, l.idle = 2, time.Hour, time.Hour, time.Hour }})
	for _, sent := range []string{"", "POST /api/press HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", "GET /ping HTTP/1.1\r\nHost: localhost\r\n\r\n"} {
		r.dial(sent)
		r.dial(sent)
		r.until("an answer", func() bool {
			reply, _ := io.ReadAll(r.dial("GET /ping HTTP/1.0\r\nHost: localhost\r\n\r\n"))
			return strings.HasSuffix(string(reply), pingAnswer)
		})
	}
	first, _, _ := r.dial(""), r.dial(""), r.dial("")
	if _, err := io.ReadAll(first); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("three connections are open")
	}
}

func TestAllLabelsOfTheFilesExist(t *testing.T) {
	t.Parallel()
	labels := start(t, setup{}).bot.PageText(t.Context(), "").Labels
	used := 0
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(name)
		for _, match := range regexp.MustCompile(`(?:label|wordList)\('(\w+)'`).FindAllSubmatch(content, -1) {
			if used++; labels[string(match[1])] == "" {
				t.Errorf("%s uses the label %s, which the bot lacks", name, match[1])
			}
		}
		return err
	})
	if err != nil || used == 0 {
		t.Errorf("the files use %d labels: %v", used, err)
	}
}

func TestDiagnoseFollowsThePublicURL(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	standIn := "http://" + listener.Addr().String() + "/words"
	defer StandIn(listener, standIn)()
	for url, passes := range map[string]bool{start(t, setup{}).url: true, standIn: true, other.URL: false} {
		if found := Diagnose(t.Context(), url); (found.Remedy == "") != passes {
			t.Errorf("%s: %+v", url, found)
		}
	}
}
