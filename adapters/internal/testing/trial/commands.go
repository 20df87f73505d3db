package trial

import (
	"strings"
	"time"

	"github.com/wordbot/wordbot/solver/ladder"
)

// command is a line for the bot, and what its answer must be.
type command struct {
	from          actor
	line          string
	isRight       check
	move, picture bool
	// lays is set if it has a themed board laid, and hard if its words make that slow.
	lays, hard bool
	// ladder is set for a question to /ladder, which the spoiler guard may hold back.
	ladder *ladder.Query
	// board is set likewise for a question to /grid.
	board string
	// send is set for a command on a timetable.
	send func() (answer, outcome)
}

// next returns a move for one command in five, and asks for a picture in another. A few lay a board.
func (c *crowd) next(r *run) command {
	c.sent++
	from := actor{c.random.IntN(c.groups), otherChannel, 1 + c.random.IntN(seats-1)}
	var next command
	switch c.sent % 5 {
	case 0:
		return c.move(r)
	case 2:
		// On Slack a picture comes as a post that does not say what it answers. The
		// groups take turns, so that no channel waits for two that could be mixed up.
		from.group = c.sent / 5 % c.groups
		next = c.pictureCommand()
	case 4:
		if c.sent%layEvery == layEvery-1 {
			from.seat, next = firstLayer+c.random.IntN(seats-firstLayer), c.layCommand()
		} else {
			next = c.otherCommand()
		}
	default:
		i, further := c.random.IntN(len(c.fourLong)), 1+c.random.IntN(len(c.fourLong)-1)
		next = ladderCommand(ladder.Query{From: c.fourLong[i], To: c.fourLong[(i+further)%len(c.fourLong)]})
	}
	next.from = from
	next.send = func() (answer, outcome) { return try(r.ctx, c.platform, from, next.line) }
	return next
}

func (c *crowd) pictureCommand() command {
	// A new board each time keeps a cache of pictures from flattering the bot. Its letters spell no slur.
	const letters = "etaonsld"
	tiles := make([]byte, 16)
	for i := range tiles {
		tiles[i] = letters[c.random.IntN(len(letters))]
	}
	switch board := string(tiles); c.random.IntN(3) {
	case 0:
		return traceCommand(board, board[:4])
	case 1:
		return listCommand(board)
	}
	ends := pick(c.random, [][2]string{{"cold", "warm"}, {"head", "tail"}, {"black", "white"}})
	return ladderCommand(ladder.Query{From: ends[0], To: ends[1], All: true})
}

func (c *crowd) otherCommand() command {
	word := pick(c.random, c.words)
	others := []command{
		{line: "/wordbot help", isRight: saying("solves a ladder")},
		{line: "/wordbot define " + word, isRight: saying(strings.ToUpper(word) + " is accepted")},
		{line: "/wordbot top", isRight: saying("Top players")},
		{line: "/wordbot top year", isRight: saying("Top players")},
		{line: "/wordbot stats", isRight: saying("Channel games")},
	}
	if c.leagued {
		// Six hours off, so that none of these reminders falls due.
		others = append(others,
			command{line: "/wordbot top league", isRight: saying("This season")},
			command{line: remindAt(time.Now().Add(6 * time.Hour)), isRight: saying(reminderSet)})
	}
	return pick(c.random, others)
}

// move guesses a new word in the next hunt, and starts that again when it has had its last.
func (c *crowd) move(r *run) command {
	const players = 8
	var h *hunt
	select {
	case h = <-c.open:
	default:
		r.fail("no hunt is left that takes guesses")
	}
	word := h.words[0]
	h.words = h.words[1:]
	_, pictured := c.platform.(discord) // Slack shows no upload in a private message
	guess := command{from: h.place.seated(1 + len(h.words)%players), line: "/guess " + word, isRight: saying(tick(word)), move: true, picture: pictured}
	h.guesses.Add(1)
	if len(h.words) > 0 {
		c.open <- h
	} else {
		c.restarted.Go(func() { c.restart(r, h) })
	}
	guess.send = func() (answer, outcome) {
		defer h.guesses.Done()
		return try(r.ctx, c.platform, guess.from, guess.line)
	}
	return guess
}
