package fakeslack

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// arguments are a call's form fields or JSON members. Nested JSON stays text.
// A call of the API also has its "Host".
type arguments map[string]string

func (a *arguments) UnmarshalJSON(data []byte) error {
	var members map[string]json.RawMessage
	err := json.Unmarshal(data, &members)
	*a = arguments{}
	for name, raw := range members {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		(*a)[name] = text
	}
	return err
}

func (a arguments) flag(name string) bool { return a[name] == "true" || a[name] == "1" }

// rateLimited is the code of a refusal whose detail is the seconds to wait.
const rateLimited = "ratelimited"

// refusal is an error as Slack reports it.
type refusal struct{ code, detail string }

// blame refuses what a correct bot never sends.
func (s *Server) blame(code, detail string) *refusal {
	s.Violate("%s: %s", code, detail)
	return &refusal{code, detail}
}

type method struct {
	scope     string
	perMinute int
	run       func(*Server, arguments) (object, *refusal) // with the server locked
}

const tier2, tier3, tier4 = 20, 50, 100

var methods = map[string]method{
	"apps.connections.open":        {"", tier3, (*Server).openConnection},
	"auth.test":                    {"", 300, (*Server).testAuth},
	"chat.delete":                  {"chat:write", tier3, (*Server).deleteMessage},
	"chat.postEphemeral":           {"chat:write", tier4, (*Server).postEphemeral},
	"chat.postMessage":             {"chat:write", 300, (*Server).postMessage},
	"chat.update":                  {"chat:write", tier3, (*Server).updateMessage},
	"conversations.history":        {"channels:history", tier3, (*Server).history},
	"conversations.info":           {"channels:read", tier3, (*Server).channelInfo},
	"conversations.join":           {"channels:join", tier3, (*Server).joinChannel},
	"conversations.members":        {"channels:read", tier4, (*Server).listMembers},
	"conversations.open":           {"im:write", tier3, (*Server).openDirect},
	"files.completeUploadExternal": {"files:write", tier4, (*Server).completeUpload},
	"files.delete":                 {"files:write", tier3, (*Server).deleteFile},
	"files.getUploadURLExternal":   {"files:write", tier4, (*Server).beginUpload},
	"reactions.add":                {"reactions:write", tier3, (*Server).addReaction},
	"usergroups.list":              {"usergroups:read", tier2, (*Server).listUserGroups},
	"users.conversations":          {"im:read", tier3, (*Server).listConversations},
	"users.info":                   {"users:read", tier4, (*Server).userInfo},
	"views.open":                   {"", tier4, (*Server).openView},
	"views.publish":                {"", tier4, (*Server).publishView},
	"views.update":                 {"", tier4, (*Server).updateView},
}

func (a *app) serveAPI(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("method")
	args, ok := readArguments(r)
	if !ok {
		return
	}
	args["Host"] = r.Host
	token := cmp.Or(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), args["token"])
	a.mu.Lock()
	s, issued := cmp.Or(a.tokens[token], a.first), a.tokens[token] != nil
	if s.options.Scopes != nil {
		w.Header().Set("X-OAuth-Scopes", strings.Join(s.options.Scopes, ","))
	}
	a.mu.Unlock()
	s.serveCall(w, r, name, func() (object, *refusal) {
		m, known := methods[name]
		if name == "conversations.history" && channelType(args["channel"]) == "im" {
			m.scope = "im:history"
		}
		switch {
		case !known:
			return nil, s.blame("unknown_method", name)
		case !issued, s.revoked[token]:
			return nil, &refusal{code: "invalid_auth"}
		case (token == AppToken) != (name == "apps.connections.open"):
			return nil, &refusal{code: "not_allowed_token_type"}
		case token != AppToken && token != s.token:
			return nil, &refusal{code: "account_inactive"}
		case m.scope != "" && !s.grants(m.scope):
			return nil, &refusal{code: "missing_scope"}
		}
		if refused := cmp.Or(s.trespass(args), s.limit(name, m.perMinute, time.Minute)); refused != nil {
			return nil, refused
		}
		return m.run(s, args)
	})
}

func (s *Server) grants(scope string) bool {
	return s.options.Scopes == nil || slices.Contains(s.options.Scopes, scope)
}

// readArguments reports false if the body broke off, as when the bot is killed.
func readArguments(r *http.Request) (arguments, bool) {
	args := arguments{}
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") {
		body, err := io.ReadAll(r.Body)
		return args, err == nil && (len(body) == 0 || json.Unmarshal(body, &args) == nil)
	}
	err := r.ParseForm()
	for name := range r.Form {
		args[name] = r.Form.Get(name)
	}
	return args, err == nil
}

// limit refuses a call if there have been that many within the window.
func (s *Server) limit(key string, calls int, window time.Duration) *refusal {
	if s.throttle > 0 {
		s.calls["429"]++
		return &refusal{code: rateLimited, detail: strconv.Itoa(int(s.throttle / time.Second))}
	}
	if !s.options.RateLimits {
		return nil
	}
	if left, reset := s.recent.Take(key, calls, window); left < 0 {
		s.calls["429"]++
		return &refusal{code: rateLimited, detail: strconv.Itoa(int(reset/time.Second) + 1)}
	}
	return nil
}

func (s *Server) openConnection(arguments) (object, *refusal) {
	return object{"url": "ws" + strings.TrimPrefix(s.http.URL, "http") + "/socket?ticket=" + s.newID("K")}, nil
}

func (s *Server) testAuth(arguments) (object, *refusal) {
	identity := object{"team": "Fake", "team_id": s.team, "user": "wordbot", "user_id": s.botUser, "bot_id": botID}
	if s.options.Install != InWorkspace {
		identity["enterprise_id"] = s.organisation
	}
	if s.options.Install == AcrossGrid {
		identity["team_id"] = s.organisation
	}
	return identity, nil
}

func (s *Server) userInfo(args arguments) (object, *refusal) {
	u := s.user(args["user"])
	about := object{"id": args["user"], "team_id": u.Team, "is_admin": u.Admin, "deleted": u.Deactivated, "profile": object{"display_name": u.Name}}
	about["tz"] = u.Zone
	if args["include_locale"] == "true" {
		about["locale"] = cmp.Or(u.Locale, "en-US")
	}
	if s.options.Install != InWorkspace {
		about["enterprise_user"] = object{"enterprise_id": cmp.Or(u.Organisation, s.organisation), "is_admin": u.OrgAdmin, "teams": []string{u.Team}}
	}
	return object{"user": about}, nil
}
