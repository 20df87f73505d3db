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
func (t *table) step(ctx context.Context, seat int, ladder []string, i int) error {
	t.think(t.random)
	reply, doubted, err := t.guess(ctx, t.random, seat, ladder[i])
	if err != nil {
		return err
	}
	// A relay that its last word has ended shows the position in its result.
	if ended := i == len(ladder)-2 && reply.gameIsOver(); !ended {
		if err := showsSteps(reply, stepsAfter(ladder, i)); err != nil {
			return err
		}
	}
	return t.count(ladder[i], reply, doubted)
}

// startRelay returns the ladder of a relay that is too close to no other in its group.
func (t *table) startRelay(ctx context.Context) ([]string, error) {
	for {
		ladder := pick(t.random, t.hall.ladders)
		line := "/play relay " + ladder[0] + " " + ladder[len(ladder)-1]
		if reply, err := insist(ctx, t.platform, t.place, line, "is starting", "is being played here", "too close to a"); !reply.says("too close to a") || err != nil {
			return ladder, err
		}
	}
}

// relay has two players take turns. Each move is owed a line in the channel.
func (t *table) relay(ctx context.Context) error {
	ladder, err := t.startRelay(ctx)
	if err != nil {
		return err
	}
	steps := len(ladder) - 1
	t.owe(startPost, time.Now())
	if _, came := t.await(ctx, startPost); !came {
		return nil
	}
	for i := 1; i < steps; i++ {
		if err := t.step(ctx, 1+i%2, ladder, i); err != nil {
			return err
		}
		t.owe("played "+strings.ToUpper(ladder[i]), time.Now())
	}
	t.owe(resultPost, time.Now())
	if result, came := t.await(ctx, resultPost); came {
		return showsSteps(result, steps)
	}
	return nil
}

// solveShown returns a shortest ladder for the puzzle in a position or a post.
func (t *table) solveShown(ctx context.Context, shown answer) ([]string, error) {
	ends := ladderTask.FindStringSubmatch(shown.text)
	if ends == nil {
		return nil, fmt.Errorf("there is no ladder to solve in %q", shown.text)
	}
	s, err := solve(ctx, t.hall.Options, "ladder", ends[1], ends[2])
	return s.Path, err
}

// climb has one player play a whole ladder.
func (t *table) climb(ctx context.Context, seat int, ladder []string) (err error) {
	for i := 1; err == nil && i < len(ladder)-1; i++ {
		err = t.step(ctx, seat, ladder, i)
	}
	return err
}

// dailyLadder solves the day's ladder, and opens it again when the faults are over.
// Solved, if it is not nil, is told which ladder that was.
func (t *table) dailyLadder(ctx context.Context, solved func(task string)) error {
	opened, err := insist(ctx, t.platform, t.place, "/daily ladder", "Daily ladder")
	if err != nil {
		return err
	}
	ladder, err := t.solveShown(ctx, opened)
	if err == nil {
		err = t.climb(ctx, t.place.seat, ladder)
	}
	if err != nil {
		return err
	}
	if solved != nil {
		solved(ladderTask.FindString(opened.text))
	}
	<-t.stormy.Done()
	reopened, err := insist(ctx, t.platform, t.place, "/daily ladder", "Daily ladder")
	if err != nil {
		return err
	}
	return showsSteps(reopened, len(ladder)-1)
}
