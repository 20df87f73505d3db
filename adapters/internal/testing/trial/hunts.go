package trial

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	hunters = 3
	// Each plays the most words while the faults last. A position lists up to 30.
	fewestWords, mostWords = 3, 12
	shortHunt              = 30 * time.Second
)

var (
	wordsShown = regexp.MustCompile(`You have \d+ points?: ([A-Z, ]+)`)
	scoreShown = regexp.MustCompile(`(\d{3})\D+\d+ points? from (\d+) words?`)
)

// finds is what one player of a hunt was told.
type finds struct {
	words []string
	// doubted is 1 if the hunt ended before the player could learn a word's fate.
	doubted int
}

// stoppedHunt is a hunt that its starter ends.
func (s *scenario) stoppedHunt(r *run) {
	start(r, s.platform, s.place, "hunt "+board+" 30m")
	began := time.Now()
	s.awaitDue(r, startPost, began)
	found := s.hunt(r, began, false)
	stop(r, s.platform, s.place)
	r.must(showsFinds(s.awaitDue(r, resultPost, time.Now()), found))
}

// timedHunt is a hunt that the clock ends. The clock waits for a late start post.
func (s *scenario) timedHunt(r *run) {
	start(r, s.platform, s.place, fmt.Sprint("hunt ", board, " ", shortHunt))
	s.awaitDue(r, startPost, time.Now())
	began := time.Now()
	found := s.hunt(r, began, true)
	r.must(showsFinds(s.awaitDue(r, resultPost, began.Add(countdown+shortHunt)), found))
}

// hunt has the players guess side by side, each from words of their own.
func (s *scenario) hunt(r *run, began time.Time, timed bool) []finds {
	s.allow(scoreboardPost, picturePost)
	r.sleep(time.Until(began.Add(countdown)))
	words := slices.Clone(s.words)
	s.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	found, seed := make([]finds, hunters), s.random.Uint64()
	r.sideBySide(hunters, hunters, func(r *run, i int) {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		found[i] = s.search(r, random, i+1, words[i*mostWords:][:mostWords], timed)
	})
	return found
}

// search checks after each word that the position lists exactly the words that counted.
func (s *scenario) search(r *run, random *rand.Rand, seat int, words []string, timed bool) (own finds) {
	for _, word := range words {
		if len(own.words) >= fewestWords && s.faultsAreOver() {
			break
		}
		reply, doubted := s.guess(r, random, seat, word)
		if timed && reply.gameIsOver() {
			if doubted {
				own.doubted = 1
			}
			break
		}
		own.words = append(own.words, strings.ToUpper(word))
		if shown := wordsShown.FindStringSubmatch(reply.text); shown == nil || shown[1] != strings.Join(own.words, ", ") {
			r.fail("after %v the bot shows %q", own.words, reply.text)
		}
		s.count(r, word, reply, doubted)
	}
	return own
}

// showsFinds checks a result against what the players in seats 1 and up were told.
func showsFinds(result answer, found []finds) error {
	credited := result.table(scoreShown)
	for i, own := range found {
		if extra := credited[fmt.Sprintf("%03d", i+1)] - len(own.words); extra < 0 || extra > own.doubted {
			return fmt.Errorf("player %d found %d words, and the result is %q", i+1, len(own.words), result.text)
		}
	}
	return nil
}
