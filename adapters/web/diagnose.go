package web

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// pingAnswer tells Wordbot from whatever else may answer at an address.
const pingAnswer = "wordbot\n"

func servePing(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, pingAnswer) }

// Diagnose says whether the public URL leads to a Wordbot.
func Diagnose(ctx context.Context, publicURL string) chat.Finding {
	finding := chat.Finding{
		Subject: "WORDBOT_PUBLIC_URL",
		Remedy:  "Have the proxy forward it to WORDBOT_WEB_ADDR with its Host header, as in docs/operator/web.md.",
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, publicURL+"/ping", nil)
	var response *http.Response
	if err == nil {
		response, err = http.DefaultClient.Do(request)
	}
	if err != nil {
		finding.Detail = fmt.Sprintf("It cannot be reached from here: %v.", err)
		return finding
	}
	defer response.Body.Close()
	switch body, _ := io.ReadAll(io.LimitReader(response.Body, 100)); {
	case response.StatusCode == http.StatusMisdirectedRequest:
		finding.Detail = "Its requests reach Wordbot under another host name."
	case string(body) != pingAnswer:
		finding.Detail = fmt.Sprintf("Something other than Wordbot answers there, with status %d.", response.StatusCode)
	default:
		finding.Detail, finding.Remedy = "It leads to the web page.", ""
	}
	return finding
}

// StandIn answers only [Diagnose] on a listener, until stop is called. So a proxy can be tried before the bot runs.
func StandIn(listener net.Listener, publicURL string) (stop func()) {
	s := &Server{public: &url.URL{}}
	if public, err := url.Parse(publicURL); err == nil {
		s.public = public
	}
	server := &http.Server{ReadTimeout: 5 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !s.knowsHost(r):
			w.WriteHeader(http.StatusMisdirectedRequest)
		case strings.TrimPrefix(r.URL.Path, s.public.Path) == "/ping":
			servePing(w, r)
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	})}
	go func() { _ = server.Serve(listener) }() // Diagnose reports any failure
	return func() { _ = server.Close() }
}
