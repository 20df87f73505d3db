package trial

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

const challengePost, challengeResult = "Challenge: a ladder\n", "Challenge: a ladder · result"

var finishShown = regexp.MustCompile(`(\d{3})\D+10 points\D+(\d+) steps?`)

// challenge has two players solve a ladder in private, and its starter close it.
func (s *scenario) challenge(ctx context.Context) error {
	const players = 2
	ladder, err := s.startChallenge(ctx)
	if err != nil {
		return err
	}
	s.expect(challengePost, time.Now())
	s.expect(picturePost, time.Time{}) // follows an edit by another process than the one that posted
	if _, came := s.await(ctx, challengePost); !came {
		return nil
	}
	for seat := 1; seat <= players; seat++ {
		if _, err := askUntilAnswered(ctx, s.platform, s.place.seated(seat), playButton, "Set by"); err != nil {
			return err
		}
		if err := s.climb(ctx, seat, ladder); err != nil {
			return err
		}
	}
	if _, err := askUntilAnswered(ctx, s.platform, s.place, "/play stop challenge", "You closed", "No challenge is open"); err != nil {
		return err
	}
	s.expect(challengeResult, time.Now())
	result, came := s.await(ctx, challengeResult)
	if !came {
		return nil
	}
	l := &s.scenarios.ledger
	l.update(func() { l.challenges++ })
	return showsFinishes(result, players, len(ladder)-1)
}

// startChallenge returns the ladder of a challenge that its group had room for.
// A channel can hold several, so after a lost answer it looks before asking again.
func (s *scenario) startChallenge(ctx context.Context) ([]string, error) {
	for turn := s.place.group; ; {
		ladder := s.scenarios.ladders[turn%len(s.scenarios.ladders)]
		reply, result := try(ctx, s.platform, s.place, "/play challenge ladder "+ladder[0]+" "+ladder[len(ladder)-1])
		if result == answered && reply.says("on its way") {
			return ladder, nil
		}
		if result == answered && !reply.says("too close to a", "at most 10") || !sleep.For(ctx, retryEvery) {
			return nil, fmt.Errorf("a challenge got %q", reply.text)
		}
		if menu, err := askUntilAnswered(ctx, s.platform, s.place, "/play", "What would you like to play"); err != nil || menu.says("Challenge 1") {
			return ladder, err
		}
		if result == answered {
			turn++
		}
	}
}

// showsFinishes checks that a result gives full points, for so many steps, to just the players in seats 1 and up.
func showsFinishes(result answer, players, steps int) error {
	lines, credited := finishShown.FindAllStringSubmatch(result.text, -1), map[int]bool{}
	for _, line := range lines {
		if seat, _ := strconv.Atoi(line[1]); seat >= 1 && seat <= players && line[2] == strconv.Itoa(steps) {
			credited[seat] = true
		}
	}
	if len(lines) != players || len(credited) != players {
		return fmt.Errorf("%d players finished in %d steps, and the result is %q", players, steps, result.text)
	}
	return nil
}
