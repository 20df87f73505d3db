package bot

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Monitor returns the handler of /healthz, which says that the process is
// alive; /readyz, which needs a database that takes writes and at least one platform; and
// Prometheus's /metrics.
func (b *Bot) Monitor() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", b.serveReadiness)
	mux.Handle("GET /metrics", b.metrics.Handler())
	return mux
}

func (b *Bot) serveReadiness(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second+b.options.Leeway)
	defer cancel()
	var report strings.Builder
	note := func(name string, up bool) bool {
		state := "down"
		if up {
			state = "up"
		}
		fmt.Fprintf(&report, "%s: %s\n", name, state)
		return up
	}
	stored, connected := note("database", b.store.Ready(ctx) == nil), false
	for _, platform := range slices.Sorted(maps.Keys(b.connections)) {
		connected = note(string(platform), b.connections[platform].up.Load()) || connected
	}
	if !stored || !connected {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	fmt.Fprint(w, report.String())
}
