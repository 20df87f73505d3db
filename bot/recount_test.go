package bot

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// result is what a test's own arithmetic makes of one ranked attempt.
type result struct {
	date          calendar.Date
	player, game  string
	points, hints int
	finds         []string
}

// ledger is a plain recount of a group's tables, from what its players were told to type.
type ledger struct {
	results []result
	resetOn calendar.Date
	removed map[string]bool
	streaks map[string]int
}

func (l *ledger) originality(own result) (sum int) {
	others := slices.DeleteFunc(slices.Clone(l.results), func(r result) bool { return r.date != own.date || r.game != own.game || r.player == own.player })
	for _, word := range own.finds {
		missed := slices.DeleteFunc(slices.Clone(others), func(r result) bool { return slices.Contains(r.finds, word) })
		sum += 100 * len(missed) / max(len(others), 1)
	}
	return sum
}

func (l *ledger) table(from, to calendar.Date, season bool) (lines []string) {
	if from < l.resetOn && l.resetOn <= to {
		from = l.resetOn
	}
	add := func(a, b [3]int) [3]int { return [3]int{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }
	days := map[string]map[calendar.Date][3]int{"ann": {}, "bob": {}, "cat": {}}
	for _, r := range l.results {
		if from <= r.date && r.date <= to && !l.removed[r.player] {
			days[r.player][r.date] = add(days[r.player][r.date], [3]int{r.points, -r.hints, l.originality(r)})
		}
	}
	sums := map[string][3]int{}
	for name, own := range days {
		best := slices.SortedFunc(maps.Values(own), func(a, b [3]int) int { return slices.Compare(b[:], a[:]) })
		if season {
			best = best[:min(len(best), 20)]
		}
		for _, day := range best {
			sums[name] = add(sums[name], day)
		}
	}
	names := slices.Sorted(maps.Keys(sums))
	slices.SortStableFunc(names, func(a, b string) int {
		x, y := sums[a], sums[b]
		return slices.Compare(y[:], x[:])
	})
	for _, name := range names {
		if sums[name][0] > 0 {
			lines = append(lines, fmt.Sprint(name, sums[name]))
		}
	}
	return lines
}

// playDay has a player take a random way through the live day.
func (l *ledger) playDay(p player, random *rand.Rand) {
	name, kept := p.user.Native(), false
	p.types("/daily ladder")
	day := p.day()
	if way := random.IntN(4); way > 0 {
		path, hints := day.Ladder.Par, 0
		if way == 1 {
			path = day.Ladder.Best
		}
		finds := slices.Clone(path[1 : len(path)-1])
		if way == 2 {
			p.types("/wordbot hint")
			own, err := p.rig.store.Read(p.rig.Context(), p.group).DailyActivity(p.user, day.Date)
			p.rig.must(err)
			hints, finds = 1, slices.DeleteFunc(finds, func(word string) bool { return word == own.Attempts[0].Moves[0].Word })
		}
		p.types(guessAll(path[1:]))
		l.results = append(l.results, result{day.Date, name, "ladder", 10 - 2*hints, hints, finds})
		kept, l.removed[name] = true, false
	}
	if random.IntN(3) == 0 {
		all := day.Hunt.Everyday
		finds := all[random.IntN(len(all)):]
		p.types("/daily hunt")
		p.types(guessAll(finds))
		l.results = append(l.results, result{day.Date, name, "hunt", 10 * len(finds) / len(all), 0, finds})
		kept, l.removed[name] = kept || 4*len(finds) >= len(all), false
	}
	if l.streaks[name]++; !kept {
		l.streaks[name] = 0
	}
}

// playAside has a player play in one of the modes that count in no table.
func (l *ledger) playAside(p player, random *rand.Rand) {
	switch random.IntN(3) {
	case 0:
		p.types("/daily yesterday ladder")
	case 1:
		p.types("/play solo ladder easy")
	default:
		p.types("/play challenge ladder easy")
		p.presses(p.types("/play"), "challenge 1")
	}
	p.types("/wordbot hint")
	p.types("/wordbot giveup")
	l.removed[p.user.Native()] = false
}

func (l *ledger) check(p player) {
	r := p.rig
	sc, err := r.commands.Daily.Scope(r.Context(), p.group, "")
	r.must(err)
	today := sc.Today()
	for _, span := range standings.Spans() {
		period := today.Period(span)
		table, err := standings.Rank(r.store.Read(r.Context(), p.group), period, today)
		r.must(err)
		var got []string
		for _, place := range table.Dailies {
			got = append(got, fmt.Sprint(place.User.Native(), [3]int{cmp.Or(place.Best, place.Points), -place.Hints, place.Originality}))
		}
		if want := l.table(period.From, period.To, period.IsSeason()); span != standings.Streaks && !slices.Equal(got, want) {
			r.Fatalf("on %s the table of %s is %q, want %q", today.Live, span, got, want)
		}
		for name, length := range l.streaks {
			has := func(p store.Player) bool { return p.User.Native() == name && p.Streak.Length == length }
			if span == standings.Streaks && length > 0 && slices.ContainsFunc(table.Streaks, has) == l.removed[name] {
				r.Fatalf("on %s the streaks are %v, and %s has %d", today.Live, table.Streaks, name, length)
			}
		}
	}
}

func TestAYearOfEveryModeKeepsTheTablesEqualToARecount(t *testing.T) {
	longSimulation(t)
	r := friday(t)
	admin, random := r.player("admin"), rand.New(rand.NewPCG(13, 13))
	players := []player{r.player("ann"), r.player("bob"), r.player("cat")}
	l := &ledger{removed: map[string]bool{}, streaks: map[string]int{}}
	admin.types("/wordbot-admin schedule 09:00 UTC")
	for day := range 365 {
		r.wait(22 * time.Hour)
		if day%29 == 0 {
			r.restart()
		}
		for _, p := range players {
			l.playDay(p, random)
		}
		if day%5 == 0 {
			l.playAside(players[random.IntN(len(players))], random)
		}
		if day%100 == 50 {
			admin.types("/wordbot-admin remove cat", "off the tables")
			l.removed["cat"] = true
		}
		if day == 130 || day == 300 {
			admin.presses(admin.types("/wordbot-admin reset"), "Reset")
			l.resetOn = admin.day().Date
		}
		// Yesterday is totalled in these two hours.
		for range 2 {
			if day%10 < 2 {
				l.check(admin)
			}
			r.wait(time.Hour)
		}
	}
}
