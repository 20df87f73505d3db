package bot

import (
	"strings"
	"testing"
	"time"
)

func TestLeaversLinkStaysEndedOnceItIsRefused(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	linkWorks := ann.link()
	r.platform.leaver = ann.user
	r.store.Trace = func(statement string) {
		if !strings.HasPrefix(statement, "SELECT") {
			time.Sleep(5 * memberPatience) // a slow writer
		}
	}
	for deadline := time.Now().Add(leeway); linkWorks(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the link never ended")
		}
	}
	if linkWorks() {
		t.Error("the link was refused, and then worked again")
	}
}
