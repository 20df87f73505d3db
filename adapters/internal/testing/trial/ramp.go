package trial

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

const (
	stepSeconds              = 10
	slowestRate, fastestRate = 10, 20_000
	// The search moves by rampFactor until it has a rate that holds and one that fails, and
	// then halves the gap until the second is within rampPrecision of the first.
	rampFactor, rampPrecision = 1.5, 1.06
	// overloadLimit is how soon an overloaded bot must answer, or say that it is busy.
	overloadLimit = time.Second
	// overloadedResident is twice what the bot may hold at ordinary rates.
	overloadedResident = 2 * mostResident
)

// ramp finds the highest rate that the bot holds, overloads it, and lets it recover.
func ramp(r *run) {
	d := startDiscord(r, fakediscord.Options{Guilds: discordGroups})
	rig := newLoadRig(r, d, discordGroups)
	rig.formLeagues(r, discordGroups, leagueSize)
	holds, fails := rig.highestRate(r, r.rate(discordRate))
	r.figure("the highest rate that holds", "%d a second (%d fails)", holds, fails)

	rig.step(r, "overloaded, ", fails*3/2).reportOverload(r.Report)
	rig.bots[0].reportResident(r, "  peak resident memory", overloadedResident)
	r.sleep(stepSeconds * time.Second)
	t := rig.step(r, "afterwards, ", holds*3/4)
	t.require(r.Report, t.held(), "  all answered in time again", strconv.FormatBool(t.held()))
	r.checkRulesButTiming(d)
}

// step keeps one rate for some seconds, after a rest.
func (rig *loadRig) step(r *run, label string, rate int) *tally {
	seconds := max(r.scaled(stepSeconds), stepSeconds/2)
	rig.rest(r)
	s := rig.measure(r, rate, upTo(rate*seconds))
	t := judge(s.exchanges, rig.livePuzzles)
	r.figure(fmt.Sprintf("%s%d a second for %d s", label, rate, seconds), "%v; %s of processor each", t, s.processorEach())
	// No load excuses a wrong answer.
	if t.outcomes[wrong] > 0 {
		t.require(r.Report, false, "  answered wrongly", strconv.Itoa(t.outcomes[wrong]))
	}
	return t
}

func (rig *loadRig) highestRate(r *run, first int) (holds, fails int) {
	holds, fails, err := searchRate(first, func(rate int) bool {
		// A rate gets a second try, so that one pause of the machine does not end the search.
		return rig.step(r, "", rate).held() || rig.step(r, "again, ", rate).held()
	})
	r.must(err)
	return holds, fails
}

// searchRate returns a rate that holds, and one a little higher that fails.
func searchRate(rate int, held func(rate int) bool) (holds, fails int, err error) {
	for {
		if held(rate) {
			holds = rate
		} else {
			fails = rate
		}
		switch {
		case fails == 0:
			rate = int(math.Ceil(float64(holds) * rampFactor))
		case holds == 0:
			rate = int(float64(fails) / rampFactor)
		case float64(fails) <= float64(holds)*rampPrecision || fails == holds+1:
			return holds, fails, nil
		default:
			rate = int(math.Ceil(math.Sqrt(float64(holds) * float64(fails-1))))
			rate = max(rate, holds+1)
		}
		if rate > fastestRate || holds == 0 && rate < slowestRate {
			return 0, 0, fmt.Errorf("the bot's limit is not between %d and %d commands a second", slowestRate, fastestRate)
		}
	}
}

// reportOverload requires each command to get its answer or "busy", and soon.
func (t *tally) reportOverload(r *Report) {
	// A bot that holds two thirds of this rate must not just turn everybody away.
	const leastAnswered = 0.1
	others := t.sent - t.outcomes[answered] - t.outcomes[busy]
	t.require(r, others == 0, "  neither answered nor told busy", strconv.Itoa(others))
	r.require(t.outcomes[busy] > 0, "  told that the bot is busy", "%d", t.outcomes[busy])
	r.require(float64(t.outcomes[answered]) >= leastAnswered*float64(t.sent), "  answered", "%d of %d", t.outcomes[answered], t.sent)
	r.within("  slowest answer", t.percentile(100), overloadLimit)
	r.within("  slowest busy", t.slowestBusy, overloadLimit)
}
