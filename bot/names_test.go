package bot

import (
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestPlayersAreShownByTheNameThatTheyLastPlayedUnder(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann, bob := r.player("ann"), r.player("bob")
		ann.name = "Ann\n*the\x00 Great*"
		r.player("admin").types(berlin)
		ann.solves()
		bob.solves()
		bob.types("/wordbot top", "🥇 Ann *the Great* | 10 points", "@bob", "!@ann")
		ann.types("/wordbot share", "Ann *the Great* · Friday")

		ann.name = "Annie"
		ann.types("/play relay cold warm")
		bob.types("/play stop", "Only Annie, who")
		ann.types("/guess cord card ward warm")
		holds(t, r.posted("result", 1).Reply, "Annie (CORD")
		r.wait(24 * time.Hour)
		holds(t, r.posted("daily", 1).Reply, "🥇 Annie")

		ann.types("/wordbot forget #answer:yes")
		if name, err := r.store.Read(t.Context(), ann.group).Names([]chat.ID{ann.user}); len(name) > 0 || err != nil {
			t.Errorf("%v is still kept: %v", name, err)
		}
	})
}
