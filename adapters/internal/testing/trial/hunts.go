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

// haul is what one player of a hunt was told.
type haul struct {
	words []string
	// doubted is 1 if the hunt ended before the player could learn a word's fate.
	doubted int
}

// stoppedHunt is a hunt that its starter ends.
func (t *table) stoppedHunt(ctx context.Context) error {
	if err := start(ctx, t.platform, t.place, "hunt "+board+" 30m"); err != nil {
		return err
	}
	began := time.Now()
	t.owe(startPost, began)
	hauls, err := t.hunt(ctx, began, false)
	if err = errors.Join(err, stop(ctx, t.platform, t.place)); err != nil {
		return err
	}
	return t.score(ctx, time.Now(), hauls)
}

// timedHunt is a hunt that the clock ends. The clock waits for a late start post.
func (t *table) timedHunt(ctx context.Context) error {
	if err := start(ctx, t.platform, t.place, fmt.Sprint("hunt ", board, " ", shortHunt)); err != nil {
		return err
	}
	t.owe(startPost, time.Now())
	t.await(ctx, startPost, resultPost)
	began := time.Now()
	hauls, err := t.hunt(ctx, began, true)
	if err != nil {
		return err
	}
	return t.score(ctx, began.Add(countdown+shortHunt), hauls)
}

// hunt has the players guess side by side, each from words of their own.
func (t *table) hunt(ctx context.Context, began time.Time, timed bool) ([]haul, error) {
	t.owe(scoreboardPost, time.Time{})
	t.owe(picturePost, time.Time{})
	if _, came := t.await(ctx, startPost, resultPost); !came || !sleep(ctx, time.Until(began.Add(countdown))) {
		return nil, nil
	}
	words := slices.Clone(t.hall.words)
	t.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	hauls, failures := make([]haul, hunters), make([]error, hunters)
	var players sync.WaitGroup
	for i := range hunters {
		random := fork(t.random)
		players.Go(func() { hauls[i], failures[i] = t.search(ctx, random, i+1, words[i*mostWords:][:mostWords], timed) })
	}
	players.Wait()
	return hauls, errors.Join(failures...)
}

// search checks after each word that the position lists exactly the words that counted.
func (t *table) search(ctx context.Context, random *rand.Rand, seat int, words []string, timed bool) (h haul, err error) {
	for _, word := range words {
		if len(h.words) >= fewestWords && t.calm() {
			break
		}
		t.think(random)
		reply, doubted, err := t.guess(ctx, random, seat, word)
		if err != nil {
			return h, err
		}
		if timed && reply.gameIsOver() {
			if doubted {
				h.doubted = 1
			}
			break
		}
		h.words = append(h.words, strings.ToUpper(word))
		if shown := wordsShown.FindStringSubmatch(reply.text); shown == nil || shown[1] != strings.Join(h.words, ", ") {
			return h, fmt.Errorf("after %v the bot shows %q", h.words, reply.text)
		}
		if err := t.count(word, reply, doubted); err != nil {
			return h, err
		}
	}
	return h, nil
}

func (t *table) score(ctx context.Context, ended time.Time, hauls []haul) error {
	t.owe(resultPost, ended)
	if result, came := t.await(ctx, resultPost); came {
		return showsHauls(result, hauls)
	}
	return nil
}

// showsHauls checks a result against what the players in seats 1 and up were told.
func showsHauls(result answer, hauls []haul) error {
	credited := map[int]int{}
	for _, line := range scoreShown.FindAllStringSubmatch(result.text, -1) {
		seat, _ := strconv.Atoi(line[1])
		credited[seat], _ = strconv.Atoi(line[2])
	}
	for i, h := range hauls {
		if extra := credited[i+1] - len(h.words); extra < 0 || extra > h.doubted {
			return fmt.Errorf("player %d found %d words, and the result is %q", i+1, len(h.words), result.text)
		}
	}
	return nil
}
