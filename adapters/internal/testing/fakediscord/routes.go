package fakediscord

import (
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
)

const maxRequest = 25 << 20

// call is an HTTP request, read before the server is locked.
type call struct {
	*http.Request
	json    []byte
	uploads map[string][]byte // by the index in "files[0]"
	channel *channel
}

// response with no status hangs up.
type response struct {
	status int
	body   any
	header map[string]string
}

// handler runs with the server locked.
type handler func(*call) response

func ok(body any) response { return response{status: http.StatusOK, body: body} }

func noContent() response { return response{status: http.StatusNoContent} }

func failure(status, code int, message string) response {
	return response{status: status, body: object{"code": code, "message": message}}
}

func forbidden() response { return failure(http.StatusForbidden, 50013, "Missing Permissions") }

func noAccess() response { return failure(http.StatusForbidden, 50001, "Missing Access") }

func unknownMessage() response { return failure(http.StatusNotFound, 10008, "Unknown Message") }

// invalid records a violation and answers it as Discord would.
func (s *Server) invalid(c *call, why error) response {
	s.violate("%s: %v", c.Pattern, why)
	return failure(http.StatusBadRequest, 50035, "Invalid Form Body")
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(pattern string, kind Call, h handler) {
		mux.Handle(strings.Replace(pattern, " ", " /api/{version}", 1), s.endpoint(kind, h))
	}
	route("GET /gateway/bot", 0, s.asBot(s.adviseGateway))
	route("GET /applications/@me", 0, s.asBot(s.application))
	route("GET /users/@me", 0, s.asBot(func(*call) response { return ok(botUser()) }))
	route("GET /applications/"+botID+"/commands", 0, s.asBot(s.listCommands))
	route("PUT /applications/"+botID+"/commands", Register, s.asBot(s.register))
	route("POST /users/@me/channels", OpenDM, s.asBot(s.openDM))
	route("GET /guilds/{guild}/roles", 0, s.asBot(s.listRoles))
	route("GET /channels/{channel}", 0, s.inChannel(func(c *call) response { return ok(c.channel.json()) }))
	route("GET /channels/{channel}/messages", 0, s.inChannel(s.history))
	route("POST /channels/{channel}/messages", Post, s.inChannel(s.post))
	route("PATCH /channels/{channel}/messages/{message}", Edit, s.inChannel(s.edit))
	route("DELETE /channels/{channel}/messages/{message}", Delete, s.inChannel(s.deleteMessage))
	route("PUT /channels/{channel}/thread-members/@me", JoinThread, s.inChannel(s.joinThread))
	route("POST /channels/{channel}/messages/{message}/threads", 0, s.inChannel(s.openThread))
	route("PUT /channels/{channel}/messages/{message}/reactions/{emoji}/@me", 0, s.inChannel(s.react))
	route("POST /interactions/{id}/{token}/callback", Callback, s.callback)
	route("POST /webhooks/"+botID+"/{token}", 0, s.afterCallback)
	route("PATCH /webhooks/"+botID+"/{token}/messages/@original", 0, s.afterCallback)
	mux.HandleFunc("/gateway/", s.serveGateway)
	mux.Handle("/", s.endpoint(0, func(c *call) response {
		s.violate("there is no route %s %s", c.Method, c.URL.Path)
		return failure(http.StatusNotFound, 0, "404: Not Found")
	}))
	return mux
}

func (s *Server) endpoint(kind Call, h handler) http.HandlerFunc {
	serve := func(c *call) response {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.faults.down {
			return response{status: http.StatusServiceUnavailable}
		}
		return s.faults.next(kind).spoil(func() response { return h(c) })
	}
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		c := &call{Request: r}
		if err := c.read(); err != nil {
			// No violation: a bot that is killed leaves half a request.
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		res := serve(c)
		if res.status == 0 {
			panic(http.ErrAbortHandler)
		}
		for name, value := range res.header {
			w.Header().Set(name, value)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(res.status)
		if res.body != nil {
			_ = json.NewEncoder(w).Encode(res.body) // the bot may be gone
		}
	}
}

func (c *call) read() (err error) {
	kind, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	if kind == "application/json" {
		c.json, err = io.ReadAll(c.Body)
	}
	if kind != "multipart/form-data" {
		return err
	}
	c.uploads = map[string][]byte{}
	for parts := multipart.NewReader(c.Body, params["boundary"]); ; {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that was cut short
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if index, isFile := strings.CutPrefix(part.FormName(), "files["); isFile {
			c.uploads[strings.TrimSuffix(index, "]")] = data
		} else if part.FormName() == "payload_json" {
			c.json = data
		}
	}
}

func (s *Server) asBot(next handler) handler {
	return func(c *call) response {
		if s.faults.revoked || c.Header.Get("Authorization") != "Bot "+Token {
			return failure(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		if s.options.RateLimits {
			if left, reset := s.calls.take(50, time.Second); left < 0 {
				s.stats.GlobalLimited++
				return tooMany(reset, true)
			}
		}
		return next(c)
	}
}

func (s *Server) inChannel(next handler) handler {
	return s.asBot(func(c *call) response {
		switch c.channel = s.channels[c.PathValue("channel")]; {
		case c.channel == nil || c.channel.deleted:
			return failure(http.StatusNotFound, 10003, "Unknown Channel")
		case !c.channel.allows(ViewChannel), !s.hasBot(c.channel):
			return noAccess()
		}
		return next(c)
	})
}

func (c *call) decode(into any) error {
	if err := json.Unmarshal(c.json, into); err != nil {
		return fmt.Errorf("the body is not the JSON expected: %w", err)
	}
	return nil
}
