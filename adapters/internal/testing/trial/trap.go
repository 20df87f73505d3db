package trial

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync"
	"time"
)

// moment is a point in the bot's work at which to kill it.
type moment string

const (
	afterPost  moment = "between a post's arrival and its answer"
	duringMove moment = "with a move in hand"
	beforePost moment = "with a post on its way"
	afterMove  moment = "just after a move's answer"
	anyTime    moment = "at a random time"
)

func moments() []moment { return []moment{afterPost, duringMove, beforePost, afterMove, anyTime} }

// trap kills one bot at a chosen moment. It is safe for concurrent use.
type trap struct {
	mu     sync.Mutex
	victim *process // nil unless it is set
	on     platform
	at     moment
}

// spring kills the bot at the next such moment, and returns the moment that it
// died at. That is [anyTime] if none came.
func (t *trap) spring(ctx context.Context, victim *process, on platform, at moment) moment {
	const longestWait = 15 * time.Second
	defer victim.kill()
	if at == anyTime {
		return at
	}
	t.mu.Lock()
	t.victim, t.on, t.at = victim, on, at
	t.mu.Unlock()
	select {
	case <-victim.ended:
	case <-time.After(longestWait):
	case <-ctx.Done():
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.victim != nil {
		t.victim, at = nil, anyTime
	}
	return at
}

// reach reports whether the bot has just died at this moment.
func (t *trap) reach(on platform, at moment) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.victim == nil || t.on != on || t.at != at {
		return false
	}
	t.victim.kill()
	t.victim = nil
	return true
}

// tap is a proxy in front of a fake, which shows the trap each post and its answer.
func (t *trap) tap(p platform) *httptest.Server {
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "http", strings.TrimPrefix(p.origin(), "http://")
		},
		Transport: &http.Transport{MaxIdleConnsPerHost: 32},
		ModifyResponse: func(r *http.Response) error {
			if p.isPost(r.Request) && r.StatusCode == http.StatusOK && t.reach(p, afterPost) {
				return errors.New("the bot is dead")
			}
			if strings.HasSuffix(r.Request.URL.Path, "/files.getUploadURLExternal") {
				return relocate(r, p.origin(), "http://"+r.Request.Host)
			}
			return nil
		},
		ErrorLog: log.New(io.Discard, "", 0), // each kill breaks off some calls
	}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !p.isPost(r) || !t.reach(p, beforePost) {
			proxy.ServeHTTP(w, r)
		}
	}))
}

// relocate has an answer name the tap in place of the fake. Slack's SDK uploads
// only to the host that it knows the API by.
func relocate(r *http.Response, from, to string) error {
	defer r.Body.Close()
	body, err := io.ReadAll(r.Body)
	r.Body = io.NopCloser(strings.NewReader(strings.ReplaceAll(string(body), from, to)))
	r.Header.Del("Content-Length")
	return err
}
