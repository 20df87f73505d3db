package puzzle

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"time"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Dailies avoid repeats without a history. The calendar is cut into seasons, and
// a season's ladders are dealt in order from one deck, so no end word comes twice
// in it. The seed splits the end words into two halves that the seasons take in
// turn, which rests a word for a whole season. It also splits each half's pairs
// into rounds, of which a season may use one, so a pair rests for
// (halves*rounds-1)*seasonDays = 819 days.
const (
	seasonDays = 63
	halves     = 2
	rounds     = 7

	minDailyPar, maxDailyPar = 4, 7

	// dealStarts is how many starts a day tries before it settles for less.
	dealStarts = 40
	// dealRefusals bounds the pairs that the caller's history may turn down.
	dealRefusals = 200
)

// DailyLadder returns the ladder for a date. With a nil taken it depends only on
// the seed, the date and the dictionary: no end word comes back within 63 days and
// no pair within two years, unless the dictionary is too small to avoid it.
//
// A change of dictionary deals afresh, so taken may name the pairs that the
// ladders already played rule out. It is overruled if it leaves none.
func DailyLadder(ctx context.Context, lex *lexicon.Lexicon, seed string, date time.Time, taken func(from, to string) bool) (Ladder, error) {
	day := dayNumber(date)
	daysIn := floorMod(day, seasonDays)
	s, err := newSeason(ctx, lex, seed, (day-daysIn)/seasonDays)
	if err != nil {
		return Ladder{}, err
	}
	for ago := daysIn; ago > 0; ago-- {
		s.deal(ctx, date.AddDate(0, 0, -ago).Weekday(), nil)
	}
	from, to, dealt := s.deal(ctx, date.Weekday(), taken)
	if err := ctx.Err(); err != nil {
		return Ladder{}, err
	}
	if dealt {
		return LadderBetween(ctx, lex, from, to, false)
	}
	random := seeded(seed, "spare ladder", day)
	return searchLadder(ctx, lex, random, fourAndFive(random), dailyShapes(date.Weekday()), false)
}

// dailyShapes returns the shape to aim for on a weekday, then what to settle for.
func dailyShapes(weekday time.Weekday) []shape {
	par := [...]int{
		time.Monday: 4, time.Tuesday: 4, time.Wednesday: 5, time.Thursday: 5, time.Friday: 5,
		time.Saturday: 6, time.Sunday: 7,
	}[weekday]
	return []shape{
		{minPar: par, maxPar: par, detour: weekday != time.Monday, polished: true},
		{minPar: max(par-1, minDailyPar), maxPar: min(par+1, maxDailyPar), detour: true},
		{minPar: minDailyPar, maxPar: maxDailyPar},
	}
}

type season struct {
	lex    *lexicon.Lexicon
	taste  taste
	random *rand.Rand
	decks  map[int]*deck  // by word length
	lots   map[string]int // an end word's share in the round of its pairs
	round  int
}

func newSeason(ctx context.Context, lex *lexicon.Lexicon, seed string, number int) (*season, error) {
	turn := floorMod(number, halves*rounds)
	s := &season{
		lex: lex, taste: tasteFor(lex), random: seeded(seed, "ladders", number),
		decks: map[int]*deck{}, lots: map[string]int{}, round: turn / halves,
	}
	inSeason := func(word string) bool {
		hash := sha256.Sum256([]byte(word + " " + seed))
		lot := int(binary.BigEndian.Uint32(hash[:]) % (halves * rounds))
		if lot%halves != turn%halves || !s.taste.isHeadword(word) {
			return false
		}
		s.lots[word] = lot / halves
		return true
	}
	for _, letters := range []int{4, 5} {
		d, err := newDeck(ctx, lex, letters, false, inSeason)
		if err != nil {
			return nil, err
		}
		s.decks[letters] = d
	}
	return s, nil
}

// deal takes the next day's ends out of the decks.
func (s *season) deal(ctx context.Context, weekday time.Weekday, taken func(from, to string) bool) (from, to string, dealt bool) {
	lengths, refusals := fourAndFive(s.random), 0
	for _, wanted := range dailyShapes(weekday) {
		for _, letters := range lengths {
			for from, to := range s.decks[letters].pairs(ctx, s.random, wanted, dealStarts) {
				if (s.lots[from]+s.lots[to])%rounds != s.round || !s.hasWelcomeBest(ctx, from, to) {
					continue
				}
				if taken != nil && refusals < dealRefusals && taken(from, to) {
					refusals++
					continue
				}
				s.decks[letters].discard(from, to)
				return from, to, true
			}
		}
	}
	return "", "", false
}

// hasWelcomeBest reports whether the best ladder is fit for the public recap.
func (s *season) hasWelcomeBest(ctx context.Context, from, to string) bool {
	best, err := ladder.Solve(ctx, s.lex, ladder.Query{From: from, To: to})
	return err == nil && s.taste.welcomes(best.Path)
}

func floorMod(n, modulus int) int { return (n%modulus + modulus) % modulus }
