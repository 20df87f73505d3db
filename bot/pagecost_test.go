package bot

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/store"
)

func TestOnlyAnAdminHasEveryPageOfAGroupReadAgain(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.solves()
	var ofGroup, ofAnn atomic.Int64
	r.store.OnChange = func(c store.Change) {
		if c.Player == store.KeyOf(ann.user) {
			ofAnn.Add(1)
		} else if c.Home == store.KeyOf(ann.group) && c.Round == 0 {
			ofGroup.Add(1)
		}
	}
	for _, line := range []string{"/wordbot hide", "/wordbot show", "/daily 2026-12-01 ladder", "/wordbot forget"} {
		if reply := ann.types(line); strings.HasSuffix(line, "forget") {
			ann.presses(reply, "Erase")
		}
		if group, own := ofGroup.Swap(0), ofAnn.Swap(0); group > 0 || own == 0 {
			t.Errorf("%s told the group's pages %d times, and her own %d times", line, group, own)
		}
	}
	if r.player("admin").types("/wordbot-admin set solvers off"); ofGroup.Load() == 0 {
		t.Error("a setting is not told to the group's pages")
	}
}
