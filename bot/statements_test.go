package bot

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// statements returns the SQL statements that run during do, in order, without those that control a transaction.
func (r *rig) statements(do func()) (texts []string) {
	var mu sync.Mutex
	r.store.Trace = func(statement string) {
		mu.Lock()
		defer mu.Unlock()
		texts = append(texts, strings.Join(strings.Fields(statement), " "))
	}
	defer func() { r.store.Trace = nil }()
	do()
	return texts
}

func TestTraceSeesReadsWritesAndJobs(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin := r.player("admin")
		texts := r.statements(func() { admin.send(admin.request("/wordbot-admin schedule 09:00 UTC")) })
		for _, want := range []string{"SELECT ", "INSERT INTO groups", "INSERT INTO schedules", "INSERT INTO river_job"} {
			if !slices.ContainsFunc(texts, func(text string) bool { return strings.HasPrefix(text, want) }) {
				t.Errorf("no statement begins with %q:\n%s", want, strings.Join(texts, "\n"))
			}
		}
	})
}
