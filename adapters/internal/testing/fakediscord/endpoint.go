package fakediscord

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"syscall"
	"time"
)

const pingAndPong = 1

// Delivery is a request to an interactions endpoint. Sending it again replays it.
type Delivery struct {
	Body                 []byte
	Timestamp, Signature string
}

// Reply is what an endpoint answered.
type Reply struct {
	Status      int
	ContentType string
	Body        []byte
}

// SetEndpoint sends every interaction to a URL from now on, or over the gateway again if that is "".
func (s *Server) SetEndpoint(url string) {
	s.EditApplication(func(app *Application) { app.EndpointURL = url })
}

// Sign returns a body as Discord would send it at that time.
func (s *Server) Sign(body []byte, at time.Time) Delivery {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return Delivery{body, timestamp, hex.EncodeToString(ed25519.Sign(s.privateKey, append([]byte(timestamp), body...)))}
}

// Delivery returns the request that the exchange went by, if that was HTTP.
func (x *Exchange) Delivery() Delivery { return x.delivery }

// Send posts a request to an endpoint.
func (s *Server) Send(ctx context.Context, url string, d Delivery) (Reply, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(d.Body))
	if err != nil {
		return Reply{}, err
	}
	req.Header = http.Header{"Content-Type": {"application/json"}, "X-Signature-Timestamp": {d.Timestamp}, "X-Signature-Ed25519": {d.Signature}}
	res, err := s.outgoing.RoundTrip(req)
	if err != nil {
		return Reply{}, err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	return Reply{res.StatusCode, res.Header.Get("Content-Type"), body}, err
}

// TestEndpoint does what Discord does before it saves a URL. A PING must be answered, and one that is badly signed refused.
func (s *Server) TestEndpoint(ctx context.Context, url string) error {
	ping := s.Sign(fmt.Appendf(nil, `{"id":"1","application_id":%q,"token":"ping","type":%d}`, botID, pingAndPong), time.Now())
	reply, err := s.Send(ctx, url, ping)
	if err != nil {
		return err
	}
	var pong struct{ Type int }
	if reply.Status != http.StatusOK || reply.ContentType != "application/json" || json.Unmarshal(reply.Body, &pong) != nil || pong.Type != pingAndPong {
		return fmt.Errorf("a PING got %d %q", reply.Status, reply.Body)
	}
	ping.Signature = s.Sign(nil, time.Now()).Signature
	if reply, err = s.Send(ctx, url, ping); err == nil && reply.Status != http.StatusUnauthorized {
		return fmt.Errorf("a bad signature got %d", reply.Status)
	}
	return err
}

// deliver sends an interaction once, as Discord does. Of the two replies that Discord
// takes, it knows only the empty 202, with the response sent to the callback route.
func (s *Server) deliver(url string, x *Exchange) {
	reply, err := s.Send(context.Background(), url, x.delivery)
	switch {
	case errors.Is(err, syscall.ECONNREFUSED), reply.Status == http.StatusServiceUnavailable:
		x.undelivered <- ErrOffline
	case err != nil, reply.Status == http.StatusBadGateway:
		x.undelivered <- ErrCutOff
	case reply.Status != http.StatusAccepted || len(reply.Body) > 0:
		s.Violate("an interaction got the reply %d %q, and not an empty 202", reply.Status, reply.Body)
		x.undelivered <- ErrCutOff
	case !x.patient && !x.heldUp && time.Since(x.sent) > firstResponseTime:
		s.Violate("the HTTP reply to an interaction came too late")
	}
}

// SetGatewayDown cuts every gateway connection and refuses new ones, or takes them again. The API goes on working.
func (s *Server) SetGatewayDown(down bool) {
	s.gatewayDown.Store(down)
	if down {
		s.Drop()
	}
}
