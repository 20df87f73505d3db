// Package rest calls Discord's HTTP API and paces the calls.
//
// It uses net/http, not discordgo's Session, whose requests sleep through their
// context, repeat a POST after a 502, never free a rate-limit bucket and put
// interaction tokens in their errors.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	userAgent = "DiscordBot (https://github.com/wordbot/wordbot, 1)"
	// maxResponse leaves room for a page of a hundred large messages.
	maxResponse = 8 << 20
	callTimeout = 20 * time.Second
	// idleConnections matters only for HTTP/1.1, where each call needs its own.
	idleConnections = 256
)

// Dial opens a network connection.
type Dial func(ctx context.Context, network, address string) (net.Conn, error)

// Client is safe for concurrent use. None of its errors holds a token.
type Client struct {
	base, authorization string
	http                *http.Client
	pace, visitorPace   *pacer

	reject   sync.Once
	rejected chan struct{}
}

// New returns a client for an origin such as "https://discord.com". The
// function replicas says how many processes share the bot's rate limit.
func New(origin, token string, dial Dial, replicas func() int) *Client {
	return &Client{
		base:          strings.TrimRight(origin, "/") + "/api/v" + discordgo.APIVersion,
		authorization: "Bot " + token,
		http: &http.Client{Timeout: callTimeout, Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         dial,
			ForceAttemptHTTP2:   true,
			HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
			TLSHandshakeTimeout: 10 * time.Second,
			MaxIdleConnsPerHost: idleConnections,
			WriteBufferSize:     32 << 10, // a move's picture goes out in one write
			IdleConnTimeout:     time.Minute,
		}},
		pace:        newPacer(replicas),
		visitorPace: newPacer(replicas),
		rejected:    make(chan struct{}),
	}
}

// Request is one call.
type Request struct {
	Method string
	Path   string // from the API's root, with any query
	Body   Body

	// Bucket names the calls that share a route limit, and Spacing is the least
	// time between two of them.
	Bucket  string
	Spacing time.Duration
	// Urgent calls may use a share of the global limit that others leave free.
	Urgent bool
	// Patience is how long the call may wait for its turn; 0 is two seconds.
	Patience time.Duration
}

// Body is an encoded payload, which can be sent more than once.
type Body struct {
	contentType string
	data        []byte
	err         error
}

// JSON encodes a payload, along with any files that it refers to.
func JSON[T any](payload T, files ...*discordgo.File) Body {
	if len(files) > 0 {
		contentType, data, err := discordgo.MultipartBodyWithJSON(payload, files)
		return Body{contentType, data, err}
	}
	data, err := json.Marshal(payload)
	return Body{"application/json", data, err}
}

// Rejected is closed once Discord has refused the bot's token. No call that
// needs the token is sent after that.
func (c *Client) Rejected() <-chan struct{} { return c.rejected }

// CloseIdle closes the connections that no call is using.
func (c *Client) CloseIdle() { c.http.CloseIdleConnections() }

// Do makes a call as the bot, once. A rate limit, whether foreseen or met, is a [*chat.BusyError].
func (c *Client) Do(ctx context.Context, r Request) error {
	_, err := c.call(ctx, r)
	return err
}

func (c *Client) call(ctx context.Context, r Request) (body []byte, err error) {
	select {
	case <-c.rejected:
		return nil, ErrTokenRejected
	default:
	}
	if err := c.pace.wait(ctx, r); err != nil {
		return nil, err
	}
	res, err := c.send(ctx, r, c.authorization)
	if err != nil {
		return nil, err
	}
	c.pace.learn(r.Bucket, res)
	if res.status == http.StatusUnauthorized {
		c.reject.Do(func() { close(c.rejected) })
		return nil, ErrTokenRejected
	}
	return res.body, res.err()
}

// Fetch is [Client.Do] with the response decoded.
func Fetch[T any](ctx context.Context, c *Client, r Request) (T, error) {
	var result T
	body, err := c.call(ctx, r)
	if err != nil {
		return result, err
	}
	if err := json.Unmarshal(body, &result); err != nil {
		return result, fmt.Errorf("reading Discord's answer: %w", err)
	}
	return result, nil
}

// Respond makes a call, once, on a route that an interaction's own token opens.
// Those are exempt from the global limit, so it never waits.
func (c *Client) Respond(ctx context.Context, r Request) error {
	res, err := c.send(ctx, r, "")
	if err != nil {
		return err
	}
	return res.err()
}

func (c *Client) send(ctx context.Context, r Request, authorization string) (response, error) {
	if r.Body.err != nil {
		return response{}, fmt.Errorf("encoding a request: %w", r.Body.err)
	}
	req, err := http.NewRequestWithContext(ctx, r.Method, c.base+r.Path, bytes.NewReader(r.Body.data))
	if err != nil {
		return response{}, withoutURL(err)
	}
	req.Header.Set("User-Agent", userAgent)
	if authorization != "" {
		req.Header.Set("Authorization", authorization)
	}
	if r.Body.contentType != "" {
		req.Header.Set("Content-Type", r.Body.contentType)
	}
	res, err := c.http.Do(req)
	if err != nil {
		return response{}, withoutURL(err)
	}
	defer res.Body.Close()
	body, err := io.ReadAll(io.LimitReader(res.Body, maxResponse))
	if err != nil {
		return response{}, withoutURL(err)
	}
	return response{res.StatusCode, res.Header, body}, nil
}

// withoutURL drops the address from an error, since it may hold a token.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("calling Discord: %w", err)
}
