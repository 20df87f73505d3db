package fakeslack

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// retryDelays are Slack's, for an event that was not acknowledged.
var retryDelays = []time.Duration{0, time.Minute, 5 * time.Minute}

// StatusError is the status of a reply that was no acknowledgement.
type StatusError int

func (e StatusError) Error() string { return "the bot answered with status " + strconv.Itoa(int(e)) }

type endpoint struct {
	url    string
	client *http.Client
}

// DeliverTo has everything from every workspace sent to that URL, signed, and no longer over the sockets.
func (s *Server) DeliverTo(url string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	transport := &http.Transport{MaxIdleConnsPerHost: 256}
	context.AfterFunc(s.running, transport.CloseIdleConnections)
	s.endpoint = &endpoint{url, &http.Client{Transport: transport}}
}

// Sign gives a request Slack's signature of its body.
func Sign(h http.Header, secret string, at time.Time, body string) {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "v0:%d:%s", at.Unix(), body)
	h.Set("X-Slack-Request-Timestamp", strconv.FormatInt(at.Unix(), 10))
	h.Set("X-Slack-Signature", fmt.Sprintf("v0=%x", mac.Sum(nil)))
}

// Retry sends the same body again over HTTP. An event says that it is a retry.
func (e *Exchange) Retry() *Exchange {
	s := e.server
	s.mu.Lock()
	defer s.mu.Unlock()
	again := s.begin(e.kind, e.actor)
	again.payload, again.retries = e.payload, e.retries+1
	s.request(again)
	return again
}

// request sends an exchange over HTTP. A command or a press that fails is lost, and an event is tried again.
func (s *Server) request(e *Exchange) {
	to, fault, patient := s.endpoint, s.nextFault("request"), s.options.Patient
	go func() {
		ack, err := to.post(s.running, e, e.retries, fault, patient)
		for i, delay := range retryDelays {
			if err != nil && fault == "" && e.kind == eventsAPI && sleep.For(s.running, delay) {
				ack, err = to.post(s.running, e, e.retries+i+1, fault, patient)
			}
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		if err != nil {
			e.fail(err)
			return
		}
		s.acknowledge(e, ack)
	}()
}

// post makes one attempt, and returns what the acknowledgement carries.
func (to *endpoint) post(ctx context.Context, e *Exchange, retries int, fault Fault, patient bool) (ack arguments, err error) {
	if !patient {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, ackDeadline)
		defer cancel()
	}
	contentType, body := e.encode()
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, to.url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Content-Type", contentType)
	if retries > 0 && e.kind == eventsAPI {
		r.Header.Set("X-Slack-Retry-Num", strconv.Itoa(retries))
		r.Header.Set("X-Slack-Retry-Reason", "http_error")
	}
	switch fault {
	case Unsigned:
	case Forged:
		Sign(r.Header, "another secret", time.Now(), body)
	case Stale:
		Sign(r.Header, SigningSecret, time.Now().Add(-6*time.Minute), body)
	default:
		Sign(r.Header, SigningSecret, time.Now(), body)
	}
	var content []byte
	reply, err := to.client.Do(r)
	if err == nil {
		defer reply.Body.Close()
		content, err = io.ReadAll(reply.Body)
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		e.server.Violate("a %s request was not acknowledged within %v", e.kind, ackDeadline)
		return nil, errors.New("not acknowledged within three seconds")
	case err != nil, reply.StatusCode == http.StatusBadGateway:
		return nil, ErrLost
	case reply.StatusCode != http.StatusOK:
		return nil, StatusError(reply.StatusCode)
	case fault != "":
		e.server.Violate("a request that was %s was accepted", fault)
	case len(content) == 0, e.kind == eventsAPI:
	case !strings.HasPrefix(reply.Header.Get("Content-Type"), "application/json") || json.Unmarshal(content, &ack) != nil:
		e.server.Violate("an ack is not JSON, or does not say so: %.80s", content)
	}
	return ack, nil
}

// encode gives a command as a form, a press as JSON inside a form, and an event as JSON.
func (e *Exchange) encode() (contentType, body string) {
	text, _ := json.Marshal(e.payload)
	form := url.Values{}
	switch e.kind {
	case slashCommands:
		var fields arguments
		_ = json.Unmarshal(text, &fields)
		for name, value := range fields {
			form.Set(name, value)
		}
	case interactive:
		form.Set("payload", string(text))
	default:
		return "application/json", string(text)
	}
	return "application/x-www-form-urlencoded", form.Encode()
}
