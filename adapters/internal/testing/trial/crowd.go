package trial

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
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
	// guarded is set if the groups have live ladders of their own, which a random question may touch.
	guarded bool
}

// hunt is a game, and the words that it is still to be sent.
type hunt struct {
	place   actor
	words   []string
	guesses sync.WaitGroup
}

// command is a line for the bot.
type command struct {
	from    actor
	line    string
	picture bool
	// want is a phrase of the right answer.
	want string
	// guarded allows the spoiler guard's answer instead.
	guarded bool
	hunt    *hunt
}

// gather starts a hunt in each of the groups from 0, and returns when they take guesses.
func gather(ctx context.Context, o Options, p platform, groups int) (*crowd, error) {
	words, err := boardWords(ctx, o)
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
		sleep(ctx, 20*time.Millisecond)
	}
	return c, starting.Wait()
}

func (c *crowd) startHunt(ctx context.Context, place actor, length int) error {
	earlier := c.boardsShown(place)
	if err := start(ctx, c.platform, place, "hunt "+board+" 30m"); err != nil {
		return err
	}
	// A start post that is late takes the countdown with it, so wait for the board as a player would.
	for wait := countdown; sleep(ctx, wait) && c.boardsShown(place) == earlier; {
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

// next returns a move for one command in five, and asks for a picture in another.
func (c *crowd) next(ctx context.Context) (command, error) {
	c.sent++
	from := actor{c.random.IntN(c.groups), otherChannel, 1 + c.random.IntN(seats-1)}
	word := pick(c.random, c.words)
	switch c.sent % 5 {
	case 0:
		return c.move(ctx)
	case 2:
		// On Slack a picture comes as a post that does not say what it answers. The
		// groups take turns, so that no channel waits for two that could be mixed up.
		from.group = c.sent / 5 % c.groups
		tiles := c.newBoard()
		return pick(c.random, []command{
			{from: from, line: "/grid " + tiles + " find " + tiles[:4], picture: true, want: strings.ToUpper(tiles[:4])},
			{from: from, line: "/grid " + tiles + " boggle", picture: true, want: "word"},
			{from: from, line: "/ladder " + pick(c.random, []string{"cold warm", "head tail", "black white"}) + " all", picture: true, want: "steps", guarded: c.guarded},
		}), nil
	case 4:
		others := []command{
			{from: from, line: "/wordbot help", want: "/ladder"},
			{from: from, line: "/wordbot define " + word, want: "is accepted"},
			{from: from, line: "/wordbot top", want: "Top players"},
			{from: from, line: "/wordbot stats", want: "Channel games"},
		}
		if c.leagued {
			// Six hours off, so that none of these reminders falls due.
			others = append(others,
				command{from: from, line: "/wordbot top league", want: "This season"},
				command{from: from, line: remindAt(time.Now().Add(6 * time.Hour)), want: reminderSet})
		}
		return pick(c.random, others), nil
	}
	return command{from: from, line: "/ladder " + pick(c.random, c.fourLong) + " " + pick(c.random, c.fourLong), want: "ladder", guarded: c.guarded}, nil
}

// newBoard keeps a cache of pictures from flattering the bot. Its letters spell no slur.
func (c *crowd) newBoard() string {
	const letters = "etaonsld"
	tiles := make([]byte, 16)
	for i := range tiles {
		tiles[i] = letters[c.random.IntN(len(letters))]
	}
	return string(tiles)
}

// move guesses a new word in the next hunt, and starts that again when it has had its last.
func (c *crowd) move(ctx context.Context) (command, error) {
	const players = 8
	var h *hunt
	select {
	case h = <-c.open:
	default:
		return command{}, errors.New("no hunt is left that takes guesses")
	}
	word := h.words[0]
	h.guesses.Add(1)
	if h.words = h.words[1:]; len(h.words) > 0 {
		c.open <- h
	} else {
		c.restarted.Go(func() {
			h.guesses.Wait()
			if stop(ctx, c.platform, h.place) == nil {
				_ = c.startHunt(ctx, h.place, len(c.words)) // the other hunts take its share
			}
		})
	}
	return command{from: h.place.seated(1 + len(h.words)%players), line: "/guess " + word, want: tick(word), hunt: h}, nil
}
