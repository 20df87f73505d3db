package bot

import (
	"slices"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// chatter has others write some messages in the player's channel.
func (p player) chatter(count int) {
	for range count {
		_, err := p.rig.platform.Post(p.rig.Context(), chat.Place{Channel: p.channel}, "chatter", chat.Reply{})
		p.rig.must(err)
	}
}

// movesInRelay makes a move, and waits until the post may show it.
func (p player) movesInRelay(line string) {
	p.rig.Helper()
	p.types(line)
	p.rig.wait(round.ScoreEvery)
}

func TestRelayKeepsOnePostUpToDate(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play relay cold warm")
	ann.movesInRelay("/guess cord card")
	post := r.posted("game", 1).Reply
	holds(t, post, "@ann played CARD: closer", "COLD>CORD>CARD WARM")
	pictured := func(b chat.Block) bool { l, _ := b.(chat.Ladder); return l.Pictured }
	if !button(t, post, "Guess").Form || !slices.ContainsFunc(post.Blocks, pictured) {
		t.Error("the post lacks its form or its picture")
	}
	r.wait(9 * time.Minute) // in a quiet channel
	bob.movesInRelay("/guess cart")
	bob.movesInRelay("/wordbot hint")
	holds(t, r.posted("game", 1).Reply, "@bob played CART")
	bob.movesInRelay("/wordbot undo")
	holds(t, r.posted("game", 1).Reply, "@bob took a word back", "COLD>CORD>CARD WARM")
	bob.types("/guess ward")
	holds(t, r.posted("game", 2).Reply, "result")
	holds(t, r.posted("start", 1).Reply, "now over", "@bob played WARD, and so WARM", "!Guess")
}

func TestRelaysPostStaysWithinReach(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*rig){
		"buried":          func(*rig) {},
		"answer lost":     func(r *rig) { r.platform.faults = []fault{{errUnclear, true}} },
		"new post lost":   func(r *rig) { r.platform.faults = []fault{{errUnclear, false}} },
		"history is shut": func(r *rig) { r.platform.noHistory = true; r.skip(4 * time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			r := friday(t)
			ann := r.player("ann")
			ann.types("/play relay cold warm")
			ann.chatter(50)
			ann.movesInRelay("/guess cord")
			r.posted("game", 1)
			lose(r)
			r.wait(time.Minute)
			r.restart()
			ann.movesInRelay("/guess card")
			ann.chatter(50)
			r.wait(30 * time.Second)
			holds(t, r.posted("game", 2).Reply, "COLD>CORD>CARD", "Guess", "!thread")
			holds(t, r.posted("start", 1).Reply, "a later post", "thread", "!COLD", "!Guess")
			r.player("bob").types("/play", "COLD>CORD>CARD", "Guess")
		})
	}
}

func TestRelaysDeletedPostComesBackWithTheNextMove(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play relay cold warm")
	r.platform.messages = nil
	ann.movesInRelay("/guess cord")
	ann.movesInRelay("/guess card")
	holds(t, r.posted("game", 1).Reply, "COLD>CORD>CARD")
}

// A release posted a line for each move, named by the move's index, and counted them in the game's row.
func TestRelayThatAReleaseLeftGoesOnInItsLastLine(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/play relay cold warm")
	ann.send(ann.request("/guess cord"))
	id := ann.game().ID
	line, err := r.platform.Post(t.Context(), chat.Place{Channel: ann.channel}, "game/line", chat.Reply{})
	r.must(err)
	r.must(r.store.Update(t.Context(), ann.group, func(tx *store.Tx) error {
		r.must(tx.SetShown(id, store.Shown{Revealed: true, Renewals: 1}))
		return tx.SavePost(store.Post{Name: "game/" + id + "/0", Game: id, Channel: ann.channel, TriedAt: r.now(), Sent: true, Message: line})
	}))
	r.restart()
	ann.movesInRelay("/guess card")
	holds(t, r.posted("game", 2).Reply, "COLD>CORD>CARD", "Guess")
}
