package trial

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// scenario is one group that follows one script in one channel.
type scenario struct {
	scenarios *scenarios
	platform  platform
	place     actor
	script    script
	random    *rand.Rand
	// disturbed ends with the round's faults, at about faultsEnd.
	disturbed context.Context
	faultsEnd time.Time

	expected []expectedPost
	// direct is what the player is owed in their own conversation with the bot.
	direct []expectedPost
	// ladders holds the generated ladders that it made live. The others have three letters, and no question of a crowd touches them.
	ladders []liveLadder
}

// script returns an error if the bot miscounts a move. The posts are audited later.
type script func(*scenario, context.Context) error

func (s *scenario) String() string {
	return fmt.Sprintf("%s group %d", s.platform.name(), s.place.group)
}

func (s *scenario) run(ctx context.Context) {
	s.platform.join(s.place.group)
	if err := s.script(s, ctx); err != nil {
		l := &s.scenarios.ledger
		l.update(func() { l.miscounted = append(l.miscounted, fmt.Sprintf("%v: %v", s, err)) })
	}
}

func (s *scenario) expect(phrase string, due time.Time) {
	s.expected = append(s.expected, expectedPost{phrase, due})
}

// await returns the first post with one of the phrases. It leaves one that
// never comes to the audit.
func (s *scenario) await(ctx context.Context, phrases ...string) (shown answer, came bool) {
	for going := true; going; going = sleep.For(ctx, 200*time.Millisecond) {
		posts := s.platform.posts(s.place)
		if i := slices.IndexFunc(posts, func(p post) bool { return answer{text: p.text}.says(phrases...) }); i >= 0 {
			return answer{text: posts[i].text}, true
		}
	}
	return answer{}, false
}

func (s *scenario) faultsAreOver() bool { return s.disturbed.Err() != nil }

// think pauses between moves while the faults last.
func (s *scenario) think(random *rand.Rand) {
	sleep.For(s.disturbed, between(random, 50*time.Millisecond, 700*time.Millisecond))
}

// guess sends a word until it gets an answer. If a try went unanswered, the
// guess is in doubt: it may have been stored, and then be refused as a repeat.
func (s *scenario) guess(ctx context.Context, random *rand.Rand, seat int, word string) (reply answer, doubted bool, err error) {
	trap := &s.scenarios.trap
	for going := true; going; going = sleep.For(ctx, retryEvery) {
		// A move takes a few milliseconds, and a kill should be able to land in any of them.
		inHand := time.AfterFunc(between(random, 0, 8*time.Millisecond), func() { trap.reach(s.platform, duringMove) })
		var result outcome
		reply, result = try(ctx, s.platform, s.place.seated(seat), "/guess "+word)
		if inHand.Stop(); reply.says("before the start") {
			continue
		}
		if result == answered {
			trap.reach(s.platform, afterMove)
			return reply, doubted, nil
		}
		doubted = true
	}
	return reply, doubted, fmt.Errorf("the guess %s was never answered: %s", word, reply.text)
}

// count records a move that the position shows. Only one in doubt may be there
// without having just been accepted.
func (s *scenario) count(word string, reply answer, doubted bool) error {
	accepted, l := reply.says(tick(word)), &s.scenarios.ledger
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
