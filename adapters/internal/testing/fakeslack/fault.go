package fakeslack

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
)

// Fault is a mishap for [Server.Inject]. Any other value than these is the name
// of an error with which Slack refuses the call, such as "is_archived".
type Fault string

// The mishaps.
const (
	TooMany     Fault = "429"         // refused for a second
	Unavailable Fault = "503"         // not carried out
	BadGateway  Fault = "502"         // carried out, and reported as failed
	Cut         Fault = "cut"         // carried out, and the connection is cut
	Hang        Fault = "hang"        // neither carried out nor answered
	Unexplained Fault = "unexplained" // ok:false, with no error's name

	// These are for the method "request".
	Unsigned Fault = "unsigned"
	Forged   Fault = "forged" // signed with another secret
	Stale    Fault = "stale"  // signed six minutes ago
)

// Inject has the next calls of a method meet these faults, one each. The method
// "response_url" stands for those URLs. The method "hello" stands for a socket's
// greeting, which Hang withholds and Cut replaces with a request to reconnect.
// The method "request" stands for what is sent to the bot over HTTP.
func (s *Server) Inject(method string, faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[method] = append(s.faults[method], faults...)
}

// Revoke has [AppToken] or this workspace's [Server.Token] rejected from now on.
func (s *Server) Revoke(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked[token] = true
}

// nextFault returns "" if none is due.
func (s *Server) nextFault(method string) (fault Fault) {
	if queue := s.faults[method]; len(queue) > 0 {
		fault, s.faults[method] = queue[0], queue[1:]
	}
	return fault
}

// serveCall runs a call with the server locked, unless a fault comes between.
func (s *Server) serveCall(w http.ResponseWriter, r *http.Request, name string, run func() (object, *refusal)) {
	s.mu.Lock()
	s.calls[name]++
	fault := s.nextFault(name)
	result, refused := object{}, &refusal{code: string(fault)}
	if fault == "" || fault == BadGateway || fault == Cut {
		result, refused = run()
	}
	s.mu.Unlock()

	answer := object{"ok": refused == nil}
	switch {
	case fault == Cut:
		panic(http.ErrAbortHandler)
	case fault == Hang:
		<-r.Context().Done()
	case fault == Unavailable:
		w.WriteHeader(http.StatusServiceUnavailable)
	case fault == BadGateway:
		w.WriteHeader(http.StatusBadGateway)
	case fault == Unexplained:
	case refused == nil:
		maps.Copy(answer, result)
	case fault == TooMany, refused.code == rateLimited:
		w.Header().Set("Retry-After", cmp.Or(refused.detail, "1"))
		w.WriteHeader(http.StatusTooManyRequests)
	default:
		answer["error"] = refused.code
		if refused.detail != "" {
			answer["response_metadata"] = object{"messages": []string{refused.detail}}
		}
	}
	_ = json.NewEncoder(w).Encode(answer)
}
