package trial

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"
)

// moment is a point in the bot's work at which to kill it.
type moment string

const (
	afterPost  moment = "between a post's arrival and its answer"
	duringMove moment = "with a move in hand"
	beforePost moment = "with a post on its way"
	afterMove  moment = "just after a move's answer"
	anyTime    moment = "at a random time"
)

func moments() []moment { return []moment{afterPost, duringMove, beforePost, afterMove, anyTime} }

// trap kills one bot at a chosen moment. It is safe for concurrent use.
type trap struct {
	mu     sync.Mutex
	victim *process // nil unless it is set
	on     platform
	at     moment
}

// killAt kills the bot at the next such moment, or after a while if none comes, and reports
// whether one came. It is an error if the bot has exited by itself.
func (t *trap) killAt(ctx context.Context, victim *process, on platform, at moment) (landed bool, err error) {
	const longestWait = 15 * time.Second
	defer victim.kill()
	if at == anyTime {
		return true, victim.checkRunning()
	}
	t.mu.Lock()
	t.victim, t.on, t.at = victim, on, at
	t.mu.Unlock()
	select {
	case <-victim.ended:
	case <-time.After(longestWait):
	case <-ctx.Done():
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.victim == nil {
		return true, nil
	}
	t.victim = nil
	return false, victim.checkRunning()
}

// aims counts the kills that were aimed at each moment, and those that landed there.
type aims map[moment]struct{ aimed, landed int }

func (a aims) add(at moment, landed bool) {
	count := a[at]
	count.aimed++
	if landed {
		count.landed++
	}
	a[at] = count
}

// report requires half of each moment's kills to have landed. The others came at no particular time, and prove less.
func (a aims) report(r *Report) {
	for _, at := range moments() {
		if count, aimed := a[at]; at == anyTime && aimed {
			r.figure("  "+string(at), "%d", count.aimed)
		} else if aimed {
			r.require(2*count.landed >= count.aimed, "  "+string(at), "%d of %d (at least half)", count.landed, count.aimed)
		}
	}
}

// reach reports whether the bot has just died at this moment.
func (t *trap) reach(on platform, at moment) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.victim == nil || t.on != on || t.at != at {
		return false
	}
	t.victim.kill()
	t.victim = nil
	return true
}

// front starts a server in front of a fake, and returns the settings that point a bot at it.
// It shows the trap each post and its answer.
func (t *trap) front(r *run, p platform) []string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, call *http.Request) {
		if !p.isPost(call) {
			p.Handler().ServeHTTP(w, call)
		} else if !t.reach(p, beforePost) {
			held := httptest.NewRecorder()
			p.Handler().ServeHTTP(held, call)
			if held.Code == http.StatusOK {
				t.reach(p, afterPost)
			}
			maps.Copy(w.Header(), held.Header())
			w.WriteHeader(held.Code)
			_, _ = held.Body.WriteTo(w) // the bot may be dead
		}
	}))
	r.cleanup(server.Close)
	return p.settings(server.URL)
}
