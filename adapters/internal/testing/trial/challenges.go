package trial

import (
	"fmt"
	"maps"
	"regexp"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

const challengePost, challengeResult = "Challenge: a ladder\n", "Challenge: a ladder · result"

var finishShown = regexp.MustCompile(`(\d{3})\D+10 points\D+(\d+) steps?`)

// challenge has two players solve a ladder in private, and its starter close it.
func (s *scenario) challenge(r *run) {
	const players = 2
	var ladder []string
	s.startChallenge(r, func(turn int) string {
		ladder = s.ladders[turn%len(s.ladders)]
		return "/play challenge ladder " + ladder[0] + " " + ladder[len(ladder)-1]
	})
	s.allow(picturePost) // follows an edit by another process than the one that posted
	s.awaitDue(r, challengePost, time.Now())
	for seat := 1; seat <= players; seat++ {
		askUntilAnswered(r, s.platform, s.place.seated(seat), playButton, "Set by")
		s.climb(r, seat, ladder)
	}
	s.ask(r, "/play stop challenge", "You closed", "No challenge is open")
	r.must(showsFinishes(s.awaitDue(r, challengeResult, time.Now()), players, len(ladder)-1))
	s.done.add("challenges")
}

// startChallenge tries one line after another, until its group has room for one.
// A channel can hold several, so after a lost answer it looks before asking again.
func (s *scenario) startChallenge(r *run, line func(turn int) string) {
	for turn := s.place.group; ; {
		reply, result := try(r.ctx, s.platform, s.place, line(turn))
		if result == answered && reply.says("on its way") {
			return
		}
		if result == answered && !reply.says("too close to a", "at most 10") || !sleep.For(r.ctx, retryEvery) {
			r.fail("a challenge got %q", reply.text)
		}
		if s.ask(r, "/play", "What would you like to play").says("Challenge 1") {
			return
		}
		if result == answered {
			turn++
		}
	}
}

// showsFinishes checks that a result gives full points, for so many steps, to just the players in seats 1 and up.
func showsFinishes(result answer, players, steps int) error {
	want := map[string]int{}
	for seat := 1; seat <= players; seat++ {
		want[fmt.Sprintf("%03d", seat)] = steps
	}
	if len(finishShown.FindAllString(result.text, -1)) != players || !maps.Equal(result.table(finishShown), want) {
		return fmt.Errorf("%d players finished in %d steps, and the result is %q", players, steps, result.text)
	}
	return nil
}
