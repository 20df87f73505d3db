package trial

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// table is one group that plays one thing in one channel.
type table struct {
	hall     *hall
	platform platform
	place    actor
	play     play
	random   *rand.Rand
	// stormy ends with the round's faults, at about calmAt.
	stormy context.Context
	calmAt time.Time

	debts []owed
	// direct is what the player is owed in their own conversation with the bot.
	direct []owed
}

// play returns an error if the bot miscounts a move. The posts are audited later.
type play func(*table, context.Context) error

func (t *table) String() string { return fmt.Sprintf("%s group %d", t.platform.name(), t.place.group) }

func (t *table) run(ctx context.Context) {
	t.platform.join(t.place.group)
	if err := t.play(t, ctx); err != nil {
		l := &t.hall.ledger
		l.update(func() { l.miscounted = append(l.miscounted, fmt.Sprintf("%v: %v", t, err)) })
	}
}

func (t *table) owe(phrase string, due time.Time) { t.debts = append(t.debts, owed{phrase, due}) }

// await returns the first post with one of the phrases. It leaves one that
// never comes to the audit.
func (t *table) await(ctx context.Context, phrases ...string) (shown answer, came bool) {
	for going := true; going; going = sleep(ctx, 200*time.Millisecond) {
		posts := t.platform.posts(t.place)
		if i := slices.IndexFunc(posts, func(p post) bool { return answer{text: p.text}.says(phrases...) }); i >= 0 {
			return answer{text: posts[i].text}, true
		}
	}
	return answer{}, false
}

func (t *table) calm() bool { return t.stormy.Err() != nil }

// think pauses between moves while the faults last.
func (t *table) think(random *rand.Rand) {
	sleep(t.stormy, between(random, 50*time.Millisecond, 700*time.Millisecond))
}

// guess sends a word until it gets an answer. If a try went unanswered, the
// guess is in doubt: it may have been stored, and then be refused as a repeat.
func (t *table) guess(ctx context.Context, random *rand.Rand, seat int, word string) (reply answer, doubted bool, err error) {
	trap := &t.hall.trap
	for going := true; going; going = sleep(ctx, retryEvery) {
		// A move takes a few milliseconds, and a kill should be able to land in any of them.
		inHand := time.AfterFunc(between(random, 0, 8*time.Millisecond), func() { trap.reach(t.platform, duringMove) })
		var result outcome
		reply, result = try(ctx, t.platform, t.place.seated(seat), "/guess "+word)
		if inHand.Stop(); reply.says("before the start") {
			continue
		}
		if result == answered {
			trap.reach(t.platform, afterMove)
			return reply, doubted, nil
		}
		doubted = true
	}
	return reply, doubted, fmt.Errorf("the guess %s was never answered: %s", word, reply.text)
}

// count records a move that the position shows. Only one in doubt may be there
// without having just been accepted.
func (t *table) count(word string, reply answer, doubted bool) error {
	accepted, l := reply.says(tick(word)), &t.hall.ledger
	if !accepted && !doubted {
		return fmt.Errorf("the first try at %s got %q", word, reply.text)
	}
	l.update(func() {
		if l.moves++; !accepted {
			l.recovered++
		}
	})
	return nil
}

func tick(word string) string { return "✓ " + strings.ToUpper(word) }

func (a answer) gameIsOver() bool {
	return a.says("hunt is over", "relay is over", "not playing anything")
}
