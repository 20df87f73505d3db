package trial

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var accepted = answer{text: "✓ HEAL +1", pictured: true}

// guesses returns n exchanges that are alike.
func guesses(n int, reply answer, result outcome, took time.Duration) (all []*exchange) {
	guess := command{line: "/guess heal", isRight: saying("✓ HEAL"), move: true, picture: true}
	for range n {
		all = append(all, &exchange{command: guess, reply: reply, result: result, took: took})
	}
	return all
}

func TestOneBadCommandInAHundredIsAMiss(t *testing.T) {
	for name, c := range map[string]struct {
		last []*exchange
		want []string
	}{
		"in time":    {guesses(1, accepted, answered, deadline), nil},
		"late":       {guesses(1, accepted, answered, deadline+1), []string{"slowest"}},
		"busy":       {guesses(1, answer{}, busy, 0), []string{"100 commands"}},
		"refused":    {guesses(1, answer{text: "✗ HEAL is not on the board."}, answered, 0), []string{"100 commands"}},
		"no picture": {guesses(1, answer{text: accepted.text}, answered, time.Second), []string{"answers with their picture"}},
	} {
		for i := range 99 {
			c.last = append(c.last, guesses(1, accepted, answered, time.Duration(i+1))...)
		}
		got := judge(c.last, nil)
		var r Report
		got.report(&r, got.wantedPicture)
		if diff := cmp.Diff(c.want, misses(&r)); diff != "" || got.held() != (c.want == nil) {
			t.Errorf("%s: held is %t, misses (-want +got):\n%s", name, got.held(), diff)
		}
		if median, tail := got.percentile(50), got.percentile(99); median != 50 || tail != 99 {
			t.Errorf("%s: the percentiles are %d and %d, want 50 and 99", name, median, tail)
		}
	}
}

func TestSlackMustUseItsUploads(t *testing.T) {
	began := time.Now()
	posts := []post{{at: began.Add(-time.Second), pictures: make([]string, 20)}, {at: began.Add(time.Second), pictures: make([]string, 6)}}
	for pictured, want := range map[int]bool{1: false, 59: false, 60: true} {
		s := stretch{began: began, ended: began.Add(time.Minute)}
		s.exchanges = append(guesses(pictured, accepted, answered, 1), guesses(240-pictured, answer{text: accepted.text}, answered, 1)...)
		var r Report
		if new(loadRig).report(&r, s, uploadsLeft(s, posts)); r.Passed() != want {
			t.Errorf("with %d pictures in a minute:\n%s", pictured, &r)
		}
	}
}

func TestAnOverloadedBotMustAnswerOrSayBusySoon(t *testing.T) {
	good, turnedAway := guesses(50, accepted, answered, overloadLimit), guesses(50, answer{}, busy, overloadLimit)
	for name, c := range map[string]struct {
		exchanges [][]*exchange
		want      []string
	}{
		"as it should":   {[][]*exchange{good, turnedAway}, nil},
		"one unanswered": {[][]*exchange{good, turnedAway, guesses(1, answer{}, unanswered, 0)}, []string{"neither answered nor told busy"}},
		"one apology":    {[][]*exchange{good, turnedAway, guesses(1, answer{}, apology, 0)}, []string{"neither answered nor told busy"}},
		"a late answer":  {[][]*exchange{good, turnedAway, guesses(1, accepted, answered, overloadLimit+1)}, []string{"slowest answer"}},
		"a late busy":    {[][]*exchange{good, turnedAway, guesses(1, answer{}, busy, overloadLimit+1)}, []string{"slowest busy"}},
		"never busy":     {[][]*exchange{good}, []string{"told that the bot is busy"}},
		"nearly all":     {[][]*exchange{good[:5], turnedAway}, []string{"answered"}},
	} {
		var r Report
		judge(slices.Concat(c.exchanges...), nil).reportOverload(&r)
		if diff := cmp.Diff(c.want, misses(&r)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestTheRampFindsALimitInFewSteps(t *testing.T) {
	for _, limit := range []int{15, 180, 499, 500, 2345} {
		steps := 0
		holds, fails, err := searchRate(discordRate, func(rate int) bool { steps++; return rate <= limit })
		if err != nil || holds > limit || fails <= limit || float64(holds)*rampPrecision < float64(limit) || steps > 13 {
			t.Errorf("a limit of %d: %d holds and %d fails, after %d steps; error %v", limit, holds, fails, steps, err)
		}
	}
	for _, always := range []bool{true, false} {
		if _, _, err := searchRate(discordRate, func(int) bool { return always }); err == nil {
			t.Errorf("no error when held is always %t", always)
		}
	}
}
