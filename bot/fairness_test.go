package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// The word is not on the board, and it takes a long search to prove that.
const costlyHunt, costlyWord = "/play hunt teaaae/aaaaaa/aaaaaa/aeeaaa/aaaaaa/aaaaaa", "aaaaaaaaaaeaeaaaaaaaaaaaeeaaaa"

func TestDayIsMadeOnceForACrowd(t *testing.T) {
	t.Parallel()
	r := friday(t)
	var made atomic.Int32
	makeDaily := r.commands.Daily.Games[0].Daily
	r.commands.Daily.Games[0].Daily = func(ctx context.Context, lex *lexicon.Lexicon, order rules.DailyOrder) (json.RawMessage, error) {
		made.Add(1)
		return makeDaily(ctx, lex, order)
	}
	var crowd sync.WaitGroup
	replies := make([]chat.Reply, 40)
	for i := range replies {
		p := r.player(fmt.Sprint("player-", i))
		crowd.Go(func() { replies[i] = p.send(p.request("/daily ladder")) })
	}
	crowd.Wait()
	for _, reply := range replies {
		holds(t, reply, "Par is")
	}
	if made.Load() != 1 {
		t.Errorf("the ladder was made %d times", made.Load())
	}
}

func TestCostlyRequestsAreAnsweredProperly(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types(costlyHunt, "starting")
	r.wait(countdown)
	ann.types("/guess "+costlyWord+" tea aaaa tttt", "EAAAA is not a word", "✓ TEA", "✗ AAAA is not a word", "TTTT is not on the board")
	ann.inChannel("another").types("/play hunt 6x6 6 letters easy", "starting")
}

func TestMoveThatCannotBeWrittenSoonIsBusy(t *testing.T) {
	t.Parallel()
	r := friday(t, unscripted)
	ann := r.player("ann")
	ann.types("/daily ladder")
	var reply chat.Reply
	guess := ann.request("/guess " + strings.Join(ann.day().Ladder.Par, " "))
	r.must(r.store.Update(t.Context(), ann.group, func(*store.Tx) error {
		r.admission.leeway = 0 // only this command is held to the real limit
		reply = ann.send(guess)
		r.admission.leeway = leeway
		return nil
	}))
	holds(t, reply, "busy")
	holds(t, ann.send(guess), "Perfect!")
}

// compare runs two pieces of work by turns, and fails if the second takes more than limit times as long as the first.
// It compares their lower quartiles over at least 20 runs, since other work on the machine only ever adds time.
func compare(b *testing.B, limit float64, usual, costly func()) {
	b.Helper()
	var took [2][]time.Duration
	runBoth := func() {
		for i, work := range []func(){usual, costly} {
			began := time.Now()
			work()
			took[i] = append(took[i], time.Since(began))
		}
	}
	for b.Loop() {
		runBoth()
	}
	for len(took[0]) < 20 {
		runBoth()
	}
	quartile := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/4]) }
	ratio := quartile(took[1]) / quartile(took[0])
	if b.ReportMetric(ratio, "times-as-long"); ratio > limit {
		b.Errorf("it takes %.1f times as long, and the limit is %v", ratio, limit)
	}
}

// BenchmarkCostlyGuess compares guesses that are hard to trace with easy ones. Each
// has a new player, who has no wait to sit out.
func BenchmarkCostlyGuess(b *testing.B) {
	for name, word := range map[string]string{"long": costlyWord, "longest traced": "eaaaaet"} {
		b.Run(name, func(b *testing.B) {
			r := friday(b)
			r.player("ann").types(costlyHunt)
			r.wait(countdown)
			guess := func(word string) func() {
				return func() {
					p := r.player(fmt.Sprint("player-", r.events.Load()))
					holds(b, p.send(p.request("/guess "+strings.Repeat(word+" ", 10))), "✗")
				}
			}
			compare(b, 3, guess("zzz"), guess(word))
		})
	}
}

// BenchmarkSecretHunt compares a guess after 5,000 moves with one after 50.
func BenchmarkSecretHunt(b *testing.B) {
	after := func(moves int) func() {
		r := friday(b)
		r.player("ann").types(ownHunt + " secret")
		r.wait(countdown)
		words := answers(r.player("ann"))[:10]
		guess := func(words ...string) {
			p := r.player(fmt.Sprint("player-", r.events.Load()))
			holds(b, p.send(p.request("/guess "+strings.Join(words, " "))), "✓")
		}
		for range moves / len(words) {
			guess(words...)
		}
		return func() { guess(words[0]) }
	}
	compare(b, 2, after(50), after(5000))
}
