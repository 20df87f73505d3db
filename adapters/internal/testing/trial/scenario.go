package trial

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

// scenario is one group that follows one script in one channel.
type scenario struct {
	*round
	platform platform
	place    actor
	random   *rand.Rand

	failure  error
	expected []expectedPost
	// direct is what the player is owed in their own conversation with the bot.
	direct []expectedPost
	// live holds the generated ladders and themed boards that it made live. The other ladders have three letters, and no question of a crowd touches them.
	live []livePuzzle
}

// script fails if the bot miscounts a move or the game stalls. The posts are audited later.
type script func(*scenario, *run)

func (s *scenario) String() string {
	return fmt.Sprintf("%s group %d", s.platform.name(), s.place.group)
}

func (s *scenario) play(ctx context.Context, r *run, follows script) {
	s.failure = r.part(ctx, func(r *run) {
		s.platform.join(r, s.place.group)
		follows(s, r)
	})
}

// ask is [askUntilAnswered] by the scenario's first player.
func (s *scenario) ask(r *run, line string, phrases ...string) answer {
	return askUntilAnswered(r, s.platform, s.place, line, phrases...)
}

func (s *scenario) expect(phrase string, due time.Time) {
	s.expected = append(s.expected, expectedPost{phrase, due})
}

// allow permits each of these posts once, at any time.
func (s *scenario) allow(phrases ...string) {
	for _, phrase := range phrases {
		s.expect(phrase, time.Time{})
	}
}

// await returns the first post with one of the phrases.
func (s *scenario) await(r *run, phrases ...string) answer {
	for {
		for _, p := range s.platform.posts(s.place) {
			if shown := newAnswer(p.text, p.pictures); shown.says(phrases...) {
				return shown
			}
		}
		if !sleep.For(r.ctx, 200*time.Millisecond) {
			r.fail("no post said %q", phrases)
		}
	}
}

// awaitDue expects a post and waits for it.
func (s *scenario) awaitDue(r *run, phrase string, due time.Time) answer {
	s.expect(phrase, due)
	return s.await(r, phrase)
}

// guess is a [scenario.move] in chat.
func (s *scenario) guess(r *run, random *rand.Rand, seat int, word string) (reply answer, doubted bool) {
	return s.move(r, random, word, func() (answer, outcome) { return try(r.ctx, s.platform, s.place.seated(seat), "/guess "+word) })
}

// move pauses while the faults last, and then sends a word until it gets an answer. If a try went
// unanswered, the guess is in doubt: it may have been stored, and then be refused as a repeat.
func (s *scenario) move(r *run, random *rand.Rand, word string, send func() (answer, outcome)) (reply answer, doubted bool) {
	sleep.For(s.disturbed, between(random, 50*time.Millisecond, 700*time.Millisecond))
	for {
		// A move takes a few milliseconds, and a kill should be able to land in any of them.
		inHand := time.AfterFunc(between(random, 0, 8*time.Millisecond), func() { s.trap.reach(s.platform, duringMove) })
		reply, result := send()
		inHand.Stop()
		switch {
		case reply.says("before the start"):
		case result == answered:
			s.trap.reach(s.platform, afterMove)
			return reply, doubted
		default:
			doubted = true
		}
		if !sleep.For(r.ctx, retryEvery) {
			r.fail("the guess %s was never answered: %s", word, reply.text)
		}
	}
}

// count records a move that the position shows. Only one in doubt may be there
// without having just been accepted.
func (s *scenario) count(r *run, word string, reply answer, doubted bool) {
	if !reply.says(tick(word)) {
		if !doubted {
			r.fail("the first try at %s got %q", word, reply.text)
		}
		s.recovered.Add(1)
	}
	s.moves.Add(1)
}

func tick(word string) string { return "✓ " + strings.ToUpper(word) }

func (a answer) gameIsOver() bool {
	return a.says("hunt is over", "relay is over", "not playing anything", "spielst hier gerade nichts")
}
