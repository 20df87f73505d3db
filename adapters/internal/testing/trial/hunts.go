package trial

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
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
func (s *scenario) stoppedHunt(ctx context.Context) error {
	if err := start(ctx, s.platform, s.place, "hunt "+board+" 30m"); err != nil {
		return err
	}
	began := time.Now()
	s.expect(startPost, began)
	found, err := s.hunt(ctx, began, false)
	if err = errors.Join(err, stop(ctx, s.platform, s.place)); err != nil {
		return err
	}
	return s.score(ctx, time.Now(), found)
}

// timedHunt is a hunt that the clock ends. The clock waits for a late start post.
func (s *scenario) timedHunt(ctx context.Context) error {
	if err := start(ctx, s.platform, s.place, fmt.Sprint("hunt ", board, " ", shortHunt)); err != nil {
		return err
	}
	s.expect(startPost, time.Now())
	s.await(ctx, startPost, resultPost)
	began := time.Now()
	found, err := s.hunt(ctx, began, true)
	if err != nil {
		return err
	}
	return s.score(ctx, began.Add(countdown+shortHunt), found)
}

// hunt has the players guess side by side, each from words of their own.
func (s *scenario) hunt(ctx context.Context, began time.Time, timed bool) ([]finds, error) {
	s.expect(scoreboardPost, time.Time{})
	s.expect(picturePost, time.Time{})
	if _, came := s.await(ctx, startPost, resultPost); !came || !sleep.For(ctx, time.Until(began.Add(countdown))) {
		return nil, nil
	}
	words := slices.Clone(s.scenarios.words)
	s.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	found, failures := make([]finds, hunters), make([]error, hunters)
	var players sync.WaitGroup
	for i := range hunters {
		random := fork(s.random)
		players.Go(func() { found[i], failures[i] = s.search(ctx, random, i+1, words[i*mostWords:][:mostWords], timed) })
	}
	players.Wait()
	return found, errors.Join(failures...)
}

// search checks after each word that the position lists exactly the words that counted.
func (s *scenario) search(ctx context.Context, random *rand.Rand, seat int, words []string, timed bool) (own finds, err error) {
	for _, word := range words {
		if len(own.words) >= fewestWords && s.faultsAreOver() {
			break
		}
		s.think(random)
		reply, doubted, err := s.guess(ctx, random, seat, word)
		if err != nil {
			return own, err
		}
		if timed && reply.gameIsOver() {
			if doubted {
				own.doubted = 1
			}
			break
		}
		own.words = append(own.words, strings.ToUpper(word))
		if shown := wordsShown.FindStringSubmatch(reply.text); shown == nil || shown[1] != strings.Join(own.words, ", ") {
			return own, fmt.Errorf("after %v the bot shows %q", own.words, reply.text)
		}
		if err := s.count(word, reply, doubted); err != nil {
			return own, err
		}
	}
	return own, nil
}

func (s *scenario) score(ctx context.Context, ended time.Time, found []finds) error {
	s.expect(resultPost, ended)
	if result, came := s.await(ctx, resultPost); came {
		return showsFinds(result, found)
	}
	return nil
}

// showsFinds checks a result against what the players in seats 1 and up were told.
func showsFinds(result answer, found []finds) error {
	credited := map[int]int{}
	for _, line := range scoreShown.FindAllStringSubmatch(result.text, -1) {
		seat, _ := strconv.Atoi(line[1])
		credited[seat], _ = strconv.Atoi(line[2])
	}
	for i, own := range found {
		if extra := credited[i+1] - len(own.words); extra < 0 || extra > own.doubted {
			return fmt.Errorf("player %d found %d words, and the result is %q", i+1, len(own.words), result.text)
		}
	}
	return nil
}
