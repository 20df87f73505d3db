package web

import (
	"context"
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// discordClients are the origins of Discord's own apps.
const discordClients = "https://discord.com https://ptb.discord.com https://canary.discord.com https://pax.discord.com " +
	"https://discordapp.com https://ptb.discordapp.com https://canary.discordapp.com https://staging.discord.co"

var (
	activityPolicy = strings.Replace(contentPolicy, "frame-ancestors 'none'", "frame-ancestors "+discordClients, 1)
	activityPage   = template.Must(template.Must(board.Clone()).ParseFS(files, "entrance.html"))
)

// activityID returns "" while there is no Activity.
func (s *Server) activityID() string {
	if s.activity == nil {
		return ""
	}
	return s.activity.ActivityID()
}

// framed takes what comes through Discord's proxy, which maps the root of the frame to the public URL.
func (s *Server) framed(next http.Handler) http.Handler {
	const prefix = "/.proxy"
	routes := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && r.URL.Path == "/" && r.URL.Query().Has("frame_id") {
			s.serveActivity(w, r)
		} else {
			next.ServeHTTP(w, r)
		}
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case s.activityID() == "":
			next.ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, prefix+"/"):
			http.StripPrefix(prefix, routes).ServeHTTP(w, r)
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

// isFrameHost reports whether a host is the one that Discord gives this application's frame.
func (s *Server) isFrameHost(host string) bool {
	id := s.activityID()
	return id != "" && host == id+".discordsays.com"
}

// serveActivity is the only answer that may be framed. It is in the browser's language until it knows its group.
func (s *Server) serveActivity(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", activityPolicy)
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	startHTML(w, http.StatusOK)
	_ = activityPage.Execute(w, struct { // fails only if the client has gone
		chat.PageText
		ClientID string
	}{s.pageText(r, ""), s.activityID()})
}

// claim is all that the frame says of its player. Discord is asked about both parts.
type claim struct {
	Code     string `json:"code"`
	Instance string `json:"instance"`
}

// admission answers a claim with a secret and the player's token for Discord's client, or with the reason for having none.
type admission struct {
	answer
	Token string `json:"token,omitempty"`
}

func (s *Server) serveEntry(w http.ResponseWriter, r *http.Request) {
	status, a := s.enter(w, r)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(a) // fails only if the client has gone
}

func (s *Server) enter(w http.ResponseWriter, r *http.Request) (int, admission) {
	var c claim
	if s.activityID() == "" {
		return http.StatusNotFound, admission{}
	} else if json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&c) != nil {
		return http.StatusBadRequest, admission{}
	}
	request, token, err := s.identify(r, c)
	switch _, busy := errors.AsType[*chat.BusyError](err); {
	case errors.Is(err, chat.ErrBadCode):
		return http.StatusUnauthorized, admission{}
	case busy, errors.Is(err, errCrowded):
		return http.StatusTooManyRequests, admission{}
	case err != nil:
		s.warnings.Do(func() { s.log.Warn("a player could not enter the Activity", "error", err) })
		return http.StatusServiceUnavailable, admission{}
	}
	reply := s.bot.EnterPage(r.Context(), request)
	if reply.Secret == "" {
		return http.StatusForbidden, admission{answer: answer{Language: reply.Language, Blocks: new(encoder).blocks(reply.Blocks)}}
	}
	return http.StatusOK, admission{answer{Secret: reply.Secret}, token}
}

// identify bounds the calls that strangers cause, as for an install.
func (s *Server) identify(r *http.Request, c claim) (_ chat.Request, token string, _ error) {
	leave, err := s.entries.enter(r, s.limits.queue)
	if err != nil {
		return chat.Request{}, "", err
	}
	defer leave()
	from := s.entries.hash(r)
	if s.failedEntries.Wait(from, time.Now()) > 0 {
		return chat.Request{}, "", errCrowded
	}
	// A call that is cut off when its visitor hangs up would free the lane early.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), platformPatience)
	defer cancel()
	request, token, err := s.activity.Identify(ctx, c.Code, c.Instance)
	if err != nil {
		s.failedEntries.Take(from, time.Now())
	}
	return request, token, err
}
