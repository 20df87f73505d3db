package trial

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	stepsShown = regexp.MustCompile(`(\d+) steps?`)
	ladderTask = regexp.MustCompile(`Turn (\w+) into (\w+),`)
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
func (s *scenario) step(ctx context.Context, seat int, ladder []string, i int) error {
	s.think(s.random)
	reply, doubted, err := s.guess(ctx, s.random, seat, ladder[i])
	if err != nil {
		return err
	}
	// A relay that its last word has ended shows the position in its result.
	if ended := i == len(ladder)-2 && reply.gameIsOver(); !ended {
		if err := showsSteps(reply, stepsAfter(ladder, i)); err != nil {
			return err
		}
	}
	return s.count(ladder[i], reply, doubted)
}

// startRelay returns the ladder of a relay that is too close to no other in its group.
func (s *scenario) startRelay(ctx context.Context) ([]string, error) {
	for {
		ladder := pick(s.random, s.scenarios.ladders)
		line := "/play relay " + ladder[0] + " " + ladder[len(ladder)-1]
		if reply, err := askUntilAnswered(ctx, s.platform, s.place, line, "is starting", "is being played here", "too close to a"); !reply.says("too close to a") || err != nil {
			return ladder, err
		}
	}
}

// relay has two players take turns. Each move is owed a line in the channel.
func (s *scenario) relay(ctx context.Context) error {
	ladder, err := s.startRelay(ctx)
	if err != nil {
		return err
	}
	steps := len(ladder) - 1
	s.expect(startPost, time.Now())
	if _, came := s.await(ctx, startPost); !came {
		return nil
	}
	for i := 1; i < steps; i++ {
		if err := s.step(ctx, 1+i%2, ladder, i); err != nil {
			return err
		}
		s.expect("played "+strings.ToUpper(ladder[i]), time.Now())
	}
	s.expect(resultPost, time.Now())
	if result, came := s.await(ctx, resultPost); came {
		return showsSteps(result, steps)
	}
	return nil
}

// solveShown returns a shortest ladder for the puzzle in a position or a post.
func solveShown(shown answer) ([]string, error) {
	ends := ladderTask.FindStringSubmatch(shown.text)
	if ends == nil {
		return nil, fmt.Errorf("there is no ladder to solve in %q", shown.text)
	}
	path := shortestLadder(ends[1], ends[2])
	if len(path) < 3 {
		return nil, fmt.Errorf("the ladder in %q has no word between its ends, or no answer", shown.text)
	}
	return path, nil
}

// climb has one player play a whole ladder.
func (s *scenario) climb(ctx context.Context, seat int, ladder []string) (err error) {
	for i := 1; err == nil && i < len(ladder)-1; i++ {
		err = s.step(ctx, seat, ladder, i)
	}
	return err
}

// dailyLadder solves the day's ladder, and opens it again when the faults are over.
// Solved, if it is not nil, is told which ladder that was.
func (s *scenario) dailyLadder(ctx context.Context, solved func(task string)) error {
	opened, err := askUntilAnswered(ctx, s.platform, s.place, "/daily ladder", "Daily ladder")
	if err != nil {
		return err
	}
	ladder, err := solveShown(opened)
	if err == nil {
		err = s.climb(ctx, s.place.seat, ladder)
	}
	if err != nil {
		return err
	}
	if solved != nil {
		solved(ladderTask.FindString(opened.text))
	}
	<-s.disturbed.Done()
	reopened, err := askUntilAnswered(ctx, s.platform, s.place, "/daily ladder", "Daily ladder")
	if err != nil {
		return err
	}
	return showsSteps(reopened, len(ladder)-1)
}
