package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/ratelimit"
)

const publicURL = "https://words.example/games"

// platform stands in for both adapters. What its Install does depends on the code.
type platform struct {
	calls atomic.Int32
	// release ends the exchanges of the code "slow".
	release chan struct{}
	down    error
}

func (p *platform) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	p.calls.Add(1)
	_, _ = io.Copy(io.Discard, r.Body)
}

func (*platform) AuthorizeURL(state string) string { return "https://slack.example/?state=" + state }

func (p *platform) InviteURL(context.Context) (string, error) {
	return "https://discord.example/invite", p.down
}

func (p *platform) Install(_ context.Context, code string) (string, error) {
	p.calls.Add(1)
	switch code {
	case "good":
		return "https://slack.example/open", nil
	case "unlucky":
		return "", errors.New("no route for " + code)
	case "slow":
		<-p.release
	}
	return "", chat.ErrBadCode
}

// site is a server with a public URL that has a path. It listens nowhere.
type site struct {
	*Server
	platform *platform
}

func (r *rig) site(change func(*Options)) site {
	p := &platform{release: make(chan struct{})}
	o := Options{PublicURL: publicURL, Slack: p, Discord: p, Log: slog.New(slog.NewTextHandler(r, nil))}
	if change != nil {
		change(&o)
	}
	server, err := New(r.bot, o)
	r.check(err)
	server.limits.queue = patience
	return site{server, p}
}

func (s site) get(path string, headers ...string) *httptest.ResponseRecorder {
	request, w := httptest.NewRequest(http.MethodGet, publicURL+path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.RemoteAddr = "127.0.0.1:1"
	s.handler.ServeHTTP(w, request)
	return w
}

// begin returns the address to which Slack sends a visitor back, and their cookie.
func (s site) begin(query string, headers ...string) (back, cookie string) {
	w := s.get("/slack/install"+query, headers...)
	to, _ := url.Parse(w.Header().Get("Location"))
	cookie, _, _ = strings.Cut(w.Header().Get("Set-Cookie"), ";")
	return "/slack/oauth?" + to.RawQuery, cookie
}

func TestInstallEndsInSlackOnAnyReplica(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	one, other := r.site(nil), r.site(nil)
	r.wantIn(one.get("/slack/install").Header().Get("Set-Cookie"), "Path=/games/slack;", "HttpOnly", "Secure", "SameSite=Lax")
	back, cookie := one.begin("")
	_, cookie = one.begin("", "Cookie", cookie) // in a second tab
	got := other.get(back+"&code=good", "Cookie", cookie).Header()
	r.wantIn(got.Get("Location")+got.Get("Set-Cookie"), "https://slack.example/open", "Max-Age=0")
}

func TestFailedInstallSaysWhatToDo(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	s := r.site(nil)
	back, cookie := s.begin("")
	german, _ := s.begin("?lang=de", "Cookie", cookie)
	_, another := s.begin("")
	s.limits.install = -time.Second
	old, _ := s.begin("", "Cookie", cookie)
	for _, c := range []struct {
		path, cookie, says string
		status, calls      int
	}{
		{back + "&error=access_denied", cookie, "was cancelled", 200, 0},
		{german + "&error=access_denied", cookie, "abgebrochen", 200, 0},
		{back + "&code=good", "", "no longer works", 400, 0},
		{back + "&code=good", another, "no longer works", 400, 0},
		{back + "x&code=good", cookie, "no longer works", 400, 0},
		{old + "&code=good", cookie, "no longer works", 400, 0},
		{"/slack/oauth?code=good", installCookie + "=", "no longer works", 400, 0},
		{back, cookie, "did not confirm", 400, 0},
		{back + "&code=wrong", cookie, "did not confirm", 400, 1},
		{back + "&code=unlucky", cookie, "in a few minutes", 503, 1},
	} {
		got := s.get(c.path, "Cookie", c.cookie)
		r.wantIn(got.Body.String(), c.says, publicURL+"/slack/install")
		if calls := int(s.platform.calls.Swap(0)); got.Code != c.status || calls != c.calls {
			t.Errorf("%+v gave %d after %d calls", c, got.Code, calls)
		}
	}
	r.wantIn(r.logged(), "no route for")
	for _, secret := range []string{"unlucky", back[len(back)-20:], cookie[len(cookie)-20:]} {
		if strings.Contains(r.logged(), secret) {
			t.Errorf("the log has %s", secret)
		}
	}
}

func TestFloodOfInstallsQueuesBehindItself(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	s := r.site(nil)
	back, cookie := s.begin("")
	var flood sync.WaitGroup
	for i := range 50 {
		flood.Go(func() {
			s.get(back+"&code=slow", "Cookie", cookie, "X-Forwarded-For", fmt.Sprintf("192.0.2.%d, 2001:db8::%d", i, i))
		})
	}
	r.until("two exchanges", func() bool { return s.platform.calls.Load() >= 2 })
	// One address in 256 has both its lanes in common with the flood.
	honest := &http.Request{}
	for i := 1; ; i++ {
		honest.RemoteAddr = fmt.Sprintf("198.51.100.%d:1", i)
		if first, _ := s.exchanges.of(honest); len(first) == 0 {
			break
		}
	}
	got := s.get(back+"&code=good", "Cookie", cookie, "X-Forwarded-For", strings.TrimSuffix(honest.RemoteAddr, ":1"))
	if calls := s.platform.calls.Load(); got.Code != http.StatusFound || calls != 3 {
		t.Errorf("an honest install gave %d, and Slack had %d calls", got.Code, calls)
	}
	impatient := r.site(nil)
	impatient.exchanges, impatient.limits.queue = s.exchanges, 0
	r.wantIn(impatient.get(back+"&code=good", "Cookie", cookie, "X-Forwarded-For", "2001:db8::1").Body.String(), "Wait a minute")
	close(s.platform.release)
	flood.Wait()
}

func TestAnAddressThatKeepsFailingCostsSlackNothing(t *testing.T) {
	t.Parallel()
	s := start(t, setup{}).site(nil)
	s.failedInstalls = ratelimit.NewWindow[uint64](3, time.Hour)
	back, cookie := s.begin("")
	try := func(code, from string) int {
		request, w := httptest.NewRequest(http.MethodGet, publicURL+back+"&code="+code, nil), httptest.NewRecorder()
		request.RemoteAddr = from
		request.Header.Set("Cookie", cookie)
		s.handler.ServeHTTP(w, request)
		return w.Code
	}
	for range 10 {
		try("made-up", "192.0.2.1:1")
	}
	if calls, honest := s.platform.calls.Load(), try("good", "192.0.2.2:1"); calls != 3 || honest != http.StatusFound {
		t.Errorf("Slack had %d calls, and an honest install gave %d", calls, honest)
	}
}

func TestDiscordInstallLeadsToTheInvite(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	s := r.site(nil)
	r.wantIn(s.get("/discord/install").Header().Get("Location"), "https://discord.example/invite")
	s.platform.down = errors.New("no answer")
	r.wantIn(s.get("/discord/install").Body.String(), "in a few minutes", publicURL+"/discord/install")
}

func TestLargeDeliveriesAreBoundedAndKeepNoUsualOneOut(t *testing.T) {
	t.Parallel()
	r, p := &rig{TB: t}, &platform{}
	handler := bounded(p)
	post := func(body io.Reader) int {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/", body))
		return w.Code
	}
	endless, sender := io.Pipe()
	defer sender.Close()
	for range maxLarge {
		go post(endless)
	}
	r.until("the places to fill", func() bool { return p.calls.Load() == maxLarge })
	for size, want := range map[int]int{usualDelivery: 200, usualDelivery + 1: 503, maxDelivery + 1: 413} {
		if got := post(strings.NewReader(strings.Repeat("a", size))); got != want {
			t.Errorf("%d bytes gave %d", size, got)
		}
	}
}
