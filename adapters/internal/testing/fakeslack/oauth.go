package fakeslack

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

// What a hosted bot is to be given.
const (
	ClientID      = "1000.2000"
	ClientSecret  = "fake-client-secret"
	SigningSecret = "fake-signing-secret"
)

// grant is an install that was approved, and whose code is still unused.
type grant struct {
	workspace           *Server
	installer, redirect string
	scopes              []string
}

// Approve has a user allow the install that Slack's page at that address asks for. It returns the code
// for oauth.v2.access, whose calls and faults are those of the first workspace.
func (s *Server) Approve(installer, authorizeURL string) (code string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, query, _ := strings.Cut(authorizeURL, "?")
	asked, _ := url.ParseQuery(query)
	scopes := strings.Split(asked.Get("scope"), ",")
	if asked.Get("client_id") != ClientID || asked.Get("state") == "" {
		s.Violate("an install has no state, or another client's id")
	}
	if slices.Contains(scopes, "channels:history") || slices.Contains(scopes, "groups:history") {
		s.Violate("a hosted app asks for the history of channels")
	}
	s.claim(installer)
	code = s.newID("code")
	s.codes[code] = grant{s, installer, asked.Get("redirect_uri"), scopes}
	return code
}

func (s *Server) serveOAuth(w http.ResponseWriter, r *http.Request) {
	args, ok := readArguments(r)
	if !ok {
		return
	}
	id, secret, basic := r.BasicAuth()
	if !basic {
		id, secret = args["client_id"], args["client_secret"]
	}
	s.serveCall(w, r, "oauth.v2.access", func() (object, *refusal) {
		g, known := s.codes[args["code"]]
		switch {
		case id != ClientID:
			return nil, &refusal{code: "invalid_client_id"}
		case secret != ClientSecret:
			return nil, &refusal{code: "bad_client_secret"}
		case !known:
			return nil, &refusal{code: "invalid_code"}
		case args["redirect_uri"] != g.redirect:
			return nil, s.blame("bad_redirect_uri", "the exchange names another address than the install did")
		}
		delete(s.codes, args["code"])
		return g.workspace.install(g), nil
	})
}

// install keeps a token that still works, as Slack does.
func (s *Server) install(g grant) object {
	if s.token == "" || s.revoked[s.token] {
		s.token = s.newID("xoxb-fake-")
		s.tokens[s.token] = s
	}
	s.options.Scopes = g.scopes
	installed := object{
		"access_token": s.token, "token_type": "bot", "scope": strings.Join(g.scopes, ","), "bot_user_id": s.botUser, "app_id": appID,
		"team": object{"id": s.team, "name": "Fake"}, "enterprise": nil, "is_enterprise_install": s.options.Install == AcrossGrid,
		"authed_user": object{"id": g.installer},
	}
	if s.options.Install != InWorkspace {
		installed["enterprise"] = object{"id": s.organisation, "name": "Fake Inc"}
	}
	if s.options.Install == AcrossGrid {
		installed["team"] = nil
	}
	return installed
}

// Uninstall ends the token, and tells the bot nothing. Another [Server.Approve] is a reinstall.
func (s *Server) Uninstall() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.token, s.uninstalled = "", time.Now()
}

// ReportUninstall sends the two events of the last uninstall, even after a reinstall. They arrive in either order.
func (s *Server) ReportUninstall() (tokensRevoked, appUninstalled *Exchange) {
	s.mu.Lock()
	defer s.mu.Unlock()
	report := func(event object) *Exchange {
		e := s.begin(eventsAPI, Actor{})
		e.sent = s.uninstalled
		return s.sendEvent(e, event)
	}
	return report(object{"type": "tokens_revoked", "tokens": object{"bot": []string{s.botUser}}}), report(object{"type": "app_uninstalled"})
}
