// Package metrics counts what the bot does, for Prometheus. The names and labels
// are part of its interface.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/wordbot/wordbot/bot/chat"
)

// lateAfter is how long after its time a post counts as late.
const lateAfter = time.Minute

// Outcome is what became of a command.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered"
	Mistake  Outcome = "mistake"
	Limited  Outcome = "limited"
	Busy     Outcome = "busy"
	Failed   Outcome = "failed"
)

// Metrics is safe for concurrent use.
type Metrics struct {
	registry                               *prometheus.Registry
	commands, connects, sent, late, failed *prometheus.CounterVec
	latency                                *prometheus.HistogramVec
	connected                              *prometheus.GaugeVec
}

// New returns a set of metrics that shares nothing with any other.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, append([]string{"platform"}, labels...))
	}
	return &Metrics{
		registry: registry,
		commands: counter("wordbot_commands_total", "Commands handled, by outcome.", "command", "outcome"),
		connects: counter("wordbot_connections_total", "Times that a platform's connection came up."),
		sent:     counter("wordbot_posts_total", "The bot's own posts that went out."),
		late:     counter("wordbot_late_posts_total", "Posts that went out over a minute after their time."),
		failed:   counter("wordbot_failed_posts_total", "Tries at a post that failed."),
		latency: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "wordbot_command_seconds", Help: "Time to work out a reply.", Buckets: []float64{.001, .005, .025, .1, .5, 2, 8},
		}, []string{"platform", "command"}),
		connected: with.NewGaugeVec(prometheus.GaugeOpts{Name: "wordbot_connected", Help: "1 while a platform is connected."}, []string{"platform"}),
	}
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// AddPlatform starts a platform's series at zero, so that an alert sees their first rise.
func (m *Metrics) AddPlatform(p chat.Platform) {
	for _, counter := range []*prometheus.CounterVec{m.connects, m.sent, m.late, m.failed} {
		counter.WithLabelValues(string(p))
	}
	m.connected.WithLabelValues(string(p))
}

// Command counts a command. Its name comes from the command table, never from a user.
func (m *Metrics) Command(p chat.Platform, name string, outcome Outcome, took time.Duration) {
	m.commands.WithLabelValues(string(p), name, string(outcome)).Inc()
	m.latency.WithLabelValues(string(p), name).Observe(took.Seconds())
}

// Connection records that a platform came up or went down.
func (m *Metrics) Connection(p chat.Platform, up bool) {
	state := 0.0
	if up {
		state = 1
		m.connects.WithLabelValues(string(p)).Inc()
	}
	m.connected.WithLabelValues(string(p)).Set(state)
}

// PostSent counts a post that went out delay after its time.
func (m *Metrics) PostSent(p chat.Platform, delay time.Duration) {
	m.sent.WithLabelValues(string(p)).Inc()
	if delay > lateAfter {
		m.late.WithLabelValues(string(p)).Inc()
	}
}

// PostFailed counts a try that failed.
func (m *Metrics) PostFailed(p chat.Platform) { m.failed.WithLabelValues(string(p)).Inc() }
