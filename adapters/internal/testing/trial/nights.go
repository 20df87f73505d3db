package trial

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"time"
)

// Phrases that tell a night's posts apart.
const (
	firstRound  = "round 1 of 2. Started by"
	raceResult  = "Ladder race · result"
	nightTable  = "after round 1 of 2"
	secondRound = "round 2 of 2. Started by"
	huntResult  = "Word hunt · result"
	podiumPost  = "Game night · result"
)

// raceRunOn is how long a race goes on after its first finish.
const raceRunOn = time.Minute

var pointsShown = regexp.MustCompile(`(\d{3})\D+(\d+) points?`)

// stoppedNight is a night that its starter ends in the first game.
func (s *scenario) stoppedNight(ctx context.Context) error {
	if played, err := s.openingRace(ctx); !played {
		return err
	}
	return s.endNight(ctx, raceResult, time.Now())
}

// night is one whose first game the clock ends. Its starter ends it in the second.
func (s *scenario) night(ctx context.Context) error {
	if played, err := s.openingRace(ctx); !played {
		return err
	}
	ends := time.Now().Add(raceRunOn)
	for _, phrase := range []string{raceResult, nightTable, secondRound} {
		s.expect(phrase, ends)
	}
	if _, came := s.await(ctx, secondRound, podiumPost); !came {
		return nil
	}
	if standing, came := s.await(ctx, nightTable, podiumPost); came {
		if err := showsNightPoints(standing); err != nil {
			return err
		}
	}
	// A round that is stopped before its puzzle shows has no result.
	return s.endNight(ctx, huntResult, time.Time{})
}

// openingRace starts a night. In its race seat 2 makes one move, and seat 1 finishes.
func (s *scenario) openingRace(ctx context.Context) (played bool, err error) {
	began := time.Now()
	if err := start(ctx, s.platform, s.place, "night 2 easy"); err != nil {
		return false, err
	}
	s.expect(firstRound, time.Now())
	s.expect(scoreboardPost, time.Time{})
	s.expect(picturePost, time.Time{})
	shown, came := s.await(ctx, "changing one letter at a time")
	if !came {
		return false, fmt.Errorf("the race was never shown: %w", ctx.Err())
	}
	s.ladders = laddersIn(shown.text, began)
	ladder, err := solveShown(shown)
	if err == nil {
		err = s.step(ctx, 2, ladder, 1)
	}
	if err == nil {
		err = s.climb(ctx, 1, ladder)
	}
	return err == nil, err
}

// endNight stops the game that is to end with that result, which is due then or need not come.
func (s *scenario) endNight(ctx context.Context, result string, due time.Time) error {
	if err := stop(ctx, s.platform, s.place); err != nil {
		return err
	}
	for i := range s.ladders {
		s.ladders[i].until = time.Now()
	}
	s.expect(result, due)
	s.expect(podiumPost, time.Now())
	podium, came := s.await(ctx, podiumPost)
	if !came {
		return nil
	}
	l := &s.scenarios.ledger
	l.update(func() { l.nights++ })
	return showsNightPoints(podium)
}

// showsNightPoints checks that the race's winner has 5 points, and its other player 1.
func showsNightPoints(shown answer) error {
	points := map[int]int{}
	for _, line := range pointsShown.FindAllStringSubmatch(shown.text, -1) {
		seat, _ := strconv.Atoi(line[1])
		points[seat], _ = strconv.Atoi(line[2])
	}
	if want := (map[int]int{1: 5, 2: 1}); !maps.Equal(points, want) {
		return fmt.Errorf("the night's points by seat are %v, and the bot shows %q", want, shown.text)
	}
	return nil
}
