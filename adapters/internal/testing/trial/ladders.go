package trial

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	stepsShown = regexp.MustCompile(`(\d+) (?:step|Schritt)`)
	ladderTask = regexp.MustCompile(`\b([A-Z]+) (?:in)?to ([A-Z]+),`)
)

func showsSteps(shown answer, want int) error {
	if found := stepsShown.FindStringSubmatch(shown.text); found == nil || found[1] != strconv.Itoa(want) {
		return fmt.Errorf("after %d steps the bot shows %q", want, shown.text)
	}
	return nil
}

// stepsAfter returns how long a shortest ladder is once word i is played. The word beside the goal finishes it.
func stepsAfter(ladder []string, i int) int {
	if i == len(ladder)-2 {
		return i + 1
	}
	return i
}

// step plays word i of a ladder, and checks the position that comes back.
func (s *scenario) step(r *run, seat int, ladder []string, i int) {
	reply, doubted := s.guess(r, s.random, seat, ladder[i])
	// A relay that its last word has ended shows the position in its result.
	if ended := i == len(ladder)-2 && reply.gameIsOver(); !ended {
		r.must(showsSteps(reply, stepsAfter(ladder, i)))
	}
	s.count(r, ladder[i], reply, doubted)
}

// startRelay returns the ladder of a relay that is too close to no other in its group.
func (s *scenario) startRelay(r *run) []string {
	for {
		ladder := pick(s.random, s.ladders)
		line := "/play relay " + ladder[0] + " " + ladder[len(ladder)-1]
		if !s.ask(r, line, "is starting", "is being played here", "too close to a").says("too close to a") {
			return ladder
		}
	}
}

// relay has two players take turns. Its one post must show the first move while the game runs, and all of them in the end.
func (s *scenario) relay(r *run) {
	ladder := s.startRelay(r)
	steps := len(ladder) - 1
	s.awaitDue(r, startPost, time.Now())
	for i := 1; i < steps; i++ {
		s.step(r, 1+i%2, ladder, i)
		if i == 1 && steps > 2 {
			s.awaitMove(r, ladder, i, time.Now())
		}
	}
	ended := time.Now()
	r.must(showsSteps(s.awaitDue(r, resultPost, ended), steps))
	s.awaitMove(r, ladder, steps-1, ended)
}

// awaitMove holds an edit to the same limit as a post.
func (s *scenario) awaitMove(r *run, ladder []string, i int, due time.Time) {
	r.must(showsRelay(s.await(r, "played "+strings.ToUpper(ladder[i])), ladder, i))
	if late := time.Since(due); late > s.postLimit {
		r.fail("the relay's post showed %s after %v", ladder[i], late)
	}
}

// showsRelay checks that a relay's post has word i as its last move, and the ladder up to that and then the goal.
func showsRelay(shown answer, ladder []string, i int) error {
	got := slices.DeleteFunc(firstLadder(shown.text), func(word string) bool { return word == "" })
	if !shown.says("played "+strings.ToUpper(ladder[i])) || !slices.Equal(got, append(slices.Clone(ladder[:i+1]), ladder[len(ladder)-1])) {
		return fmt.Errorf("after %v the relay's post is %q", ladder[:i+1], shown.text)
	}
	return nil
}

// solveShown returns a shortest ladder for the puzzle in a position or a post.
func solveShown(r *run, shown answer) []string {
	ends := ladderTask.FindStringSubmatch(shown.text)
	if ends == nil {
		r.fail("there is no ladder to solve in %q", shown.text)
	}
	path := shortestLadder(ends[1], ends[2])
	if len(path) < 3 {
		r.fail("the ladder in %q has no word between its ends, or no answer", shown.text)
	}
	return path
}

// climb has one player play a whole ladder.
func (s *scenario) climb(r *run, seat int, ladder []string) {
	for i := 1; i < len(ladder)-1; i++ {
		s.step(r, seat, ladder, i)
	}
}
