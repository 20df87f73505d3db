package trial

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"
)

const huntChannel, otherChannel = 0, 1

// adminsAtOnce is how many groups are set up side by side.
const adminsAtOnce = 8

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
func gather(r *run, p platform, groups int) *crowd {
	words := wordsButOne(r, board)
	c := &crowd{platform: p, groups: groups, words: words, random: r.random(0), open: make(chan *hunt, groups)}
	c.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	c.fourLong = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) != 4 })
	// Hunts of unequal length do not all start again at once.
	lengths := make([]int, groups)
	for group := range lengths {
		lengths[group] = len(words)/10 + c.random.IntN(len(words)*9/10)
	}
	r.sideBySide(groups, groups, func(r *run, group int) {
		r.sleep(time.Duration(group) * 20 * time.Millisecond)
		c.startHunt(r, actor{group, huntChannel, 1}, lengths[group])
	})
	return c
}

func (c *crowd) startHunt(r *run, place actor, length int) {
	earlier := c.boardsShown(place)
	start(r, c.platform, place, "hunt "+board+" 30m")
	r.sleep(countdown)
	// A late start post delays the countdown, so wait for the board as a player would.
	for c.boardsShown(place) == earlier {
		r.sleep(retryEvery)
	}
	c.open <- &hunt{place: place, words: c.words[:length]}
}

func (c *crowd) boardsShown(place actor) (count int) {
	for _, p := range c.platform.posts(place) {
		if strings.Contains(p.text, " words of ") {
			count++
		}
	}
	return count
}

// formLeagues puts the groups from 0 in leagues. Each is invited by the one before, which spares a founder's rate limit.
func (c *crowd) formLeagues(r *run, groups, size int) {
	c.leagued = true
	r.sideBySide((groups+size-1)/size, adminsAtOnce, func(r *run, league int) {
		founder := league * size
		createLeague(r, c.platform, actor{group: founder, channel: otherChannel}, teamName(founder))
		for group := founder + 1; group < min(founder+size, groups); group++ {
			joinLeague(r, c.platform, actor{group: group - 1, channel: otherChannel}, c.platform, actor{group: group, channel: otherChannel})
		}
	})
}

// restart waits for a hunt's last guesses, and starts another in its place. If that fails, the other hunts take its share.
func (c *crowd) restart(r *run, h *hunt) {
	h.guesses.Wait()
	_ = r.part(r.ctx, func(r *run) {
		stop(r, c.platform, h.place)
		c.startHunt(r, h.place, len(c.words))
	})
}

// rest lets the bot catch up between two stretches, and waits for the hunts if many are starting again.
func (c *crowd) rest(r *run) {
	r.sleep(2 * time.Second)
	if len(c.open) < c.groups*3/4 {
		c.restarted.Wait()
	}
}
