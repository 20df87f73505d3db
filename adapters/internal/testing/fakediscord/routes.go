package fakediscord

import (
	"encoding/json"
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
	uploads uploads
	channel *channel
}

// uploads are a request's files, by names such as "files[0]".
type uploads map[string][]*multipart.FileHeader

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
	s.Violate("%s: %v", c.Pattern, why)
	return failure(http.StatusBadRequest, 50035, "Invalid Form Body")
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(pattern Call, h handler) {
		mux.Handle(strings.Replace(string(pattern), " ", " /api/{version}", 1), s.endpoint(pattern, h))
	}
	route("GET /gateway/bot", s.asBot(s.adviseGateway))
	route("GET /applications/@me", s.asBot(s.getApplication))
	route("PATCH /applications/@me", s.asBot(s.patchApplication))
	route("GET /users/@me", s.getSelf)
	route(Grant, s.grant)
	route("GET /applications/"+botID+"/activity-instances/{instance}", s.asBot(s.getInstance))
	route("GET /users/@me/guilds", s.asBot(s.listGuilds))
	route("GET /applications/"+botID+"/commands", s.asBot(s.listCommands))
	route(Register, s.asBot(s.register))
	route(OpenDM, s.asBot(s.openDM))
	route("GET /guilds/{guild}/roles", s.inGuild(s.listRoles))
	route("GET /guilds/{guild}", s.inGuild(s.getGuild))
	route("GET /guilds/{guild}/channels", s.inGuild(s.listChannels))
	route("PUT /guilds/{guild}/members/{user}/roles/{role}", s.inGuild(s.changeRole))
	route("DELETE /guilds/{guild}/members/{user}/roles/{role}", s.inGuild(s.changeRole))
	route(Member, s.asBot(s.getMember))
	route("GET /channels/{channel}", s.inChannel(func(c *call) response { return ok(c.channel.json()) }))
	route("GET /channels/{channel}/messages", s.inChannel(s.history))
	route(Post, s.inChannel(s.post))
	route(Edit, s.inChannel(s.edit))
	route(Delete, s.inChannel(s.deleteMessage))
	route(JoinThread, s.inChannel(s.joinThread))
	route("POST /channels/{channel}/messages/{message}/threads", s.inChannel(s.openThread))
	route("PUT /channels/{channel}/messages/{message}/reactions/{emoji}/@me", s.inChannel(s.react))
	route(Callback, s.callback)
	route("POST /webhooks/"+botID+"/{token}", s.afterCallback)
	route("PATCH /webhooks/"+botID+"/{token}/messages/@original", s.afterCallback)
	mux.HandleFunc("/gateway/", s.serveGateway)
	mux.Handle("/", s.endpoint("", func(c *call) response {
		s.Violate("there is no route %s %s", c.Method, c.URL.Path)
		return failure(http.StatusNotFound, 0, "404: Not Found")
	}))
	return mux
}

func (s *Server) endpoint(route Call, h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		c := &call{Request: r}
		if err := c.read(); err != nil {
			// No violation: a bot that is killed leaves half a request.
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		res := s.serve(route, h, c)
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
	switch kind, _, _ := mime.ParseMediaType(c.Header.Get("Content-Type")); kind {
	case "application/json":
		c.json, err = io.ReadAll(c.Body)
	case "application/x-www-form-urlencoded":
		err = c.ParseForm()
	case "multipart/form-data":
		if err = c.ParseMultipartForm(maxRequest); err == nil {
			c.json, c.uploads = []byte(c.PostFormValue("payload_json")), c.MultipartForm.File
		}
	}
	return err
}

func (s *Server) asBot(next handler) handler {
	return func(c *call) response {
		if s.faults.revoked || c.Header.Get("Authorization") != "Bot "+Token {
			return failure(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		if s.options.RateLimits {
			if left, reset := s.recent.Take("global", 50, time.Second); left < 0 {
				s.stats.GlobalLimited++
				return tooMany(reset, true)
			}
		}
		return next(c)
	}
}

func (s *Server) inChannel(next handler) handler {
	return s.asBot(func(c *call) response {
		c.channel = s.channels[c.PathValue("channel")]
		switch {
		case c.channel == nil || c.channel.deleted:
			return *UnknownChannel
		case !c.channel.allows(ViewChannel), !s.hasBot(c.channel):
			return noAccess()
		}
		return next(c)
	})
}

func (c *call) decode(into any) error { return json.Unmarshal(c.json, into) }
