package trial

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
)

// site is a hosted bot's public address: a proxy that gives each request to the next running
// replica. It tries none again, so a request that a replica dies with gets a 502.
type site struct {
	url       string
	transport *http.Transport

	mu       sync.Mutex
	replicas []*process
	turn     int
	favoured *process
}

// host has every bot that is launched from now on take its platforms' requests over HTTP.
func (r *run) host() {
	if r.site != nil {
		return
	}
	s := &site{transport: &http.Transport{MaxIdleConnsPerHost: 512}}
	server := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:   func(request *httputil.ProxyRequest) { request.SetXForwarded() },
		Transport: s, ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
	})
	r.cleanup(server.Close)
	s.url, r.site = server.URL, s
}

func (s *site) settings() []string {
	return []string{"WORDBOT_PUBLIC_URL=" + s.url, "WORDBOT_WEB_ADDR=127.0.0.1:0"}
}

func (s *site) add(replica *process) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replicas = append(s.replicas, replica)
}

// favour gives one replica every request for as long as it runs.
func (s *site) favour(replica *process) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.favoured = replica
}

// next returns nil if no replica is running.
func (s *site) next() *process {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replicas = slices.DeleteFunc(s.replicas, func(p *process) bool { return p.checkRunning() != nil })
	s.turn++
	switch {
	case len(s.replicas) == 0:
		return nil
	case slices.Contains(s.replicas, s.favoured):
		return s.favoured
	}
	return s.replicas[s.turn%len(s.replicas)]
}

func (s *site) RoundTrip(request *http.Request) (*http.Response, error) {
	replica := s.next()
	if replica == nil {
		return nil, errors.New("no replica is running")
	}
	request.URL.Scheme, request.URL.Host = "http", strings.TrimPrefix(replica.web, "http://")
	return s.transport.RoundTrip(request)
}

// download is Slack's fetch of a linked picture. It does not wait, as the fake is locked meanwhile.
func (s *site) download(address string) bool {
	if !strings.HasPrefix(address, s.url+"/") {
		return false
	}
	go s.visit(context.Background(), address, nil) //nolint:errcheck // its replica may have been killed
	return true
}

// visit asks for a page as a browser would, but follows no redirect.
func (s *site) visit(ctx context.Context, address string, cookies []*http.Cookie) (visited, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return visited{}, err
	}
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	return s.send(request)
}

// visited is what a browser keeps of an answer.
type visited struct {
	status   int
	location string
	cookies  []*http.Cookie
}

func (s *site) send(request *http.Request) (visited, error) {
	response, err := s.transport.RoundTrip(request)
	if err != nil {
		return visited{}, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return visited{response.StatusCode, response.Header.Get("Location"), response.Cookies()}, err
}

// install takes a browser to Slack's page, where approve gives a code, and back. It returns the last answer.
func (s *site) install(ctx context.Context, origin string, approve func(authorizeURL string) (code string)) (visited, error) {
	begun, err := s.visit(ctx, origin+"/slack/install", nil)
	if err != nil || begun.location == "" {
		return begun, err
	}
	authorize, err := url.Parse(begun.location)
	if err != nil {
		return begun, err
	}
	answer := url.Values{"state": {authorize.Query().Get("state")}, "code": {approve(begun.location)}}
	return s.visit(ctx, origin+"/slack/oauth?"+answer.Encode(), begun.cookies)
}
