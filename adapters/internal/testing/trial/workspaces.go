package trial

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

const (
	fullWorkspaces = 2000
	// The crowd that plays meanwhile is spread wide enough for each workspace's limit on uploads.
	workspaceRate, workspaceGroups = 100, 100
	mostForAWorkspace              = 50e3
)

// workspaces is a hosted Slack app, where each group is a workspace of its own.
type workspaces struct {
	slack // the app

	mu  sync.Mutex
	all map[int]slack
}

func startWorkspaces(r *run) *workspaces {
	r.host()
	return &workspaces{slack: startSlack(r), all: map[int]slack{}}
}

func (w *workspaces) of(group int) slack {
	w.mu.Lock()
	defer w.mu.Unlock()
	own, known := w.all[group]
	if !known {
		own = slack{w.AddWorkspace(fmt.Sprintf("T%06d", group), fakeslack.InWorkspace), w.site, fmt.Sprintf("U%dS%03d", group, adminSeat)}
		own.SetUser(own.admin, fakeslack.User{Admin: true})
		w.all[group] = own
	}
	return own
}

func (w *workspaces) join(r *run, group int) { w.of(group).install(r) }

func (w *workspaces) ask(ctx context.Context, a actor, line string) (answer, error) {
	return w.of(a.group).ask(ctx, a, line)
}

func (w *workspaces) posts(a actor) []post { return w.of(a.group).posts(a) }

// manyWorkspaces has every workspace's post fall due in one minute. Memory is first read when the crowd's
// workspaces have played, so that what all workspaces share is already there.
func manyWorkspaces(r *run) {
	total := max(r.scaled(fullWorkspaces), 2*workspaceGroups)
	w := startWorkspaces(r)
	rig := newLoadRig(r, w, workspaceGroups)
	rig.measure(r, workspaceRate, upTo(10*workspaceRate))
	heap, resident := rig.bots[0].level(r).heap, rig.bots[0].peakResident(r)

	added, began := total-workspaceGroups, time.Now()
	r.sideBySide(added, adminsAtOnce, func(r *run, i int) { w.join(r, workspaceGroups+i) })
	r.figure("workspaces", "%d, the last %d installed in %s", total, added, brief(time.Since(began)))
	posts := scheduleAll(r, w, total)
	r.figure("rate of commands meanwhile", "%d a second", workspaceRate)
	posts.reportCrowd(r, rig, rig.measure(r, workspaceRate, posts.untilAllAreOut()))
	posts.report(r)

	limited := 0
	for _, own := range w.all {
		limited += own.Calls("429")
	}
	r.require(limited == 0, "calls refused with 429", "%d", limited)
	r.checkRules(w)
	growth := func(label string, before, after float64) {
		each := (after - before) / float64(added)
		r.require(each < mostForAWorkspace, label, "%.1f kB (limit %.0f), from %.0f to %.0f MB", each/1e3, mostForAWorkspace/1e3, before/megabyte, after/megabyte)
	}
	growth("live heap for each added workspace", heap, rig.bots[0].level(r).heap)
	growth("peak resident memory for each", resident, rig.bots[0].peakResident(r))
}
