package trial

import (
	"fmt"
	"maps"
	"regexp"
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
func (s *scenario) stoppedNight(r *run) {
	s.openingRace(r)
	s.endNight(r, s.place, raceResult, time.Now())
	s.done.add("nights")
}

// night is one whose first game the clock ends. Its starter ends it in the second.
func (s *scenario) night(r *run) {
	s.openingRace(r)
	ends := time.Now().Add(raceRunOn)
	for _, phrase := range []string{raceResult, nightTable, secondRound} {
		s.expect(phrase, ends)
	}
	s.await(r, secondRound, podiumPost)
	r.must(showsNightPoints(s.await(r, nightTable, podiumPost)))
	// A round that is stopped before its puzzle shows has no result.
	s.endNight(r, s.place, huntResult, time.Time{})
	s.done.add("nights")
}

func (s *scenario) openingRace(r *run) {
	began := time.Now()
	start(r, s.platform, s.place, "night 2 easy")
	s.playRace(r, began, time.Now())
}

// playRace has seat 2 make one move in a night's first game, and seat 1 finish.
func (s *scenario) playRace(r *run, began, due time.Time) {
	s.expect(firstRound, due)
	s.allow(scoreboardPost, picturePost)
	shown := s.await(r, ", par ")
	s.live = laddersIn(shown.text, began)
	ladder := solveShown(r, shown)
	s.step(r, 2, ladder, 1)
	s.climb(r, 1, ladder)
}

// endNight stops the game that is to end with that result, which is due then or need not come.
func (s *scenario) endNight(r *run, by actor, result string, due time.Time) {
	stop(r, s.platform, by)
	for i := range s.live {
		s.live[i].until = time.Now()
	}
	s.expect(result, due)
	r.must(showsNightPoints(s.awaitDue(r, podiumPost, time.Now())))
}

// showsNightPoints checks that the race's winner has 5 points, and its other player 1.
func showsNightPoints(shown answer) error {
	if want := (map[string]int{"001": 5, "002": 1}); !maps.Equal(shown.table(pointsShown), want) {
		return fmt.Errorf("the night's points by seat are %v, and the bot shows %q", want, shown.text)
	}
	return nil
}
