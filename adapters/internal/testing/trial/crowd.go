package trial

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/bot/sleep"
)

const huntChannel, otherChannel = 0, 1

// crowd is many players in many groups, each group with a hunt going.
type crowd struct {
	platform  platform
	groups    int
	words     []string
	fourLong  []string
	random    *rand.Rand
	open      chan *hunt // those that take guesses
	restarted sync.WaitGroup
	sent      int
	// leagued is set once the groups are in leagues.
	leagued bool
}

// hunt is a game, and the words that it is still to be sent.
type hunt struct {
	place   actor
	words   []string
	guesses sync.WaitGroup
}

// gather starts a hunt in each of the groups from 0, and returns when they take guesses.
func gather(ctx context.Context, o Options, p platform, groups int) (*crowd, error) {
	words, err := wordsButOne(ctx, board)
	if err != nil {
		return nil, err
	}
	c := &crowd{platform: p, groups: groups, words: words, random: o.random(0), open: make(chan *hunt, groups)}
	c.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	c.fourLong = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) != 4 })
	var starting errgroup.Group
	for group := range groups {
		// Hunts of unequal length do not all start again at once.
		length := len(words)/10 + c.random.IntN(len(words)*9/10)
		starting.Go(func() error { return c.startHunt(ctx, actor{group, huntChannel, 1}, length) })
		sleep.For(ctx, 20*time.Millisecond)
	}
	return c, starting.Wait()
}

func (c *crowd) startHunt(ctx context.Context, place actor, length int) error {
	earlier := c.boardsShown(place)
	if err := start(ctx, c.platform, place, "hunt "+board+" 30m"); err != nil {
		return err
	}
	// A late start post delays the countdown, so wait for the board as a player would.
	for wait := countdown; sleep.For(ctx, wait) && c.boardsShown(place) == earlier; {
		wait = retryEvery
	}
	c.open <- &hunt{place: place, words: c.words[:length]}
	return ctx.Err()
}

func (c *crowd) boardsShown(place actor) (count int) {
	for _, p := range c.platform.posts(place) {
		if strings.Contains(p.text, "Find words of") {
			count++
		}
	}
	return count
}

// formLeagues puts the groups from 0 in leagues. Each is invited by the one before, which spares a founder's rate limit.
func (c *crowd) formLeagues(ctx context.Context, groups, size int) error {
	c.leagued = true
	var forming errgroup.Group
	forming.SetLimit(8)
	for founder := 0; founder < groups; founder += size {
		forming.Go(func() error {
			err := createLeague(ctx, c.platform, actor{group: founder, channel: otherChannel}, teamName(founder))
			for group := founder + 1; err == nil && group < min(founder+size, groups); group++ {
				err = joinLeague(ctx, c.platform, actor{group: group - 1, channel: otherChannel}, c.platform, actor{group: group, channel: otherChannel})
			}
			return err
		})
	}
	return forming.Wait()
}

// restart waits for a hunt's last guesses, and starts another in its place. If that fails, the other hunts take its share.
func (c *crowd) restart(ctx context.Context, h *hunt) {
	h.guesses.Wait()
	if stop(ctx, c.platform, h.place) == nil {
		_ = c.startHunt(ctx, h.place, len(c.words))
	}
}

// rest lets the bot catch up between two stretches, and waits for the hunts if many are starting again.
func (c *crowd) rest(ctx context.Context) {
	sleep.For(ctx, 2*time.Second)
	if len(c.open) < c.groups*3/4 {
		c.restarted.Wait()
	}
}
