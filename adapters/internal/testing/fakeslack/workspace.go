package fakeslack

import (
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

// AddWorkspace adds a workspace to the app, with the first one's other options. Its id begins with T, and
// its organisation's has E in that place. The workspaces share the API's address and the violations.
func (s *Server) AddWorkspace(team string, install Install) *Server {
	s.mu.Lock()
	defer s.mu.Unlock()
	o := s.first.options
	o.Install = install
	return s.newWorkspace(team, "UBOT"+team, "xoxb-fake-"+team, o)
}

func (a *app) newWorkspace(team, botUser, token string, o Options) *Server {
	s := &Server{
		app: a, options: o, team: team, organisation: "E" + team[1:], botUser: botUser, token: token,
		own: map[string]bool{}, channels: map[string]*channel{}, users: map[string]User{}, revoked: map[string]bool{},
		faults: map[string][]Fault{}, calls: map[string]int{}, recent: check.Windows{}, homes: map[string]*surface{},
	}
	a.tokens[token] = s
	return s
}

// Team returns the workspace's id.
func (s *Server) Team() string { return s.team }

// Token returns the bot's token in this workspace, or "" after an uninstall.
func (s *Server) Token() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.token
}

// Throttle has every call with this workspace's token refused, and told to wait that long. Zero ends it.
func (s *Server) Throttle(retryAfter time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.throttle = retryAfter
}

// claim notes that channels or users belong here. Several workspaces may claim one, as with Slack Connect.
func (s *Server) claim(ids ...string) {
	for _, id := range ids {
		if id != "" {
			s.own[id], s.claimed[id] = true, true
		}
	}
}

// trespass refuses a call that names what belongs only to other workspaces.
func (s *Server) trespass(args arguments) *refusal {
	for _, name := range []string{"channel", "user", "users", "user_id"} {
		if id := args[name]; s.claimed[id] && !s.own[id] {
			return s.blame("access_denied", s.team+" named another workspace's "+name+", "+id)
		}
	}
	f, isFile := s.files.Peek(args["file"])
	modal, isModal := s.modals.Peek(args["view_id"])
	e, isTrigger := s.exchanges.Peek(args["trigger_id"])
	if isFile && f.owner != s || isModal && modal.latest.server != s || isTrigger && e.server != s {
		return s.blame("access_denied", s.team+" named another workspace's file, view or trigger")
	}
	return nil
}

// HoldReceipts holds back this workspace's message_metadata_posted events.
func (s *Server) HoldReceipts() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holding = true
}

// ReleaseReceipts sends those that were held back, and holds no more.
func (s *Server) ReleaseReceipts() (sent []*Exchange) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, receipt := range s.receipts {
		sent = append(sent, s.sendEvent(s.begin(eventsAPI, Actor{}), receipt))
	}
	s.holding, s.receipts = false, nil
	return sent
}

func (s *Server) sendReceipt(m Message) {
	if s.endpoint == nil || m.metadata == "" || !s.grants("metadata.message:read") {
		return
	}
	receipt := object{
		"type": "message_metadata_posted", "app_id": appID, "bot_id": botID, "user_id": s.botUser, "team_id": s.team,
		"channel_id": m.Channel, "message_ts": m.TS, "event_ts": s.newTS(), "metadata": json.RawMessage(m.metadata),
	}
	if s.holding {
		s.receipts = append(s.receipts, receipt)
		return
	}
	s.sendEvent(s.begin(eventsAPI, Actor{}), receipt)
}
