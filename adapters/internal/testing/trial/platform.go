package trial

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// deadline is how long both platforms wait for a first response.
	deadline = 3 * time.Second
	// patience outlasts the bot's own limit on a command.
	patience = 12 * time.Second
)

// actor is a user in a channel. A user's name ends in the seat's three digits.
type actor struct{ group, channel, seat int }

const adminSeat, seats = 0, 1000

// directChannel is a user's own conversation with the bot.
const directChannel = -1

// playButton stands in place of a command for a press of that button, on the channel's first post, which must be out.
const playButton = "Play"

// thenJoin follows a command whose answer has a Join button, for a press of that.
const thenJoin = ", then Join"

func (a actor) seated(seat int) actor { return actor{a.group, a.channel, seat} }

// answer is the reply to a command. Its text, like a post's, is free of markup.
type answer struct {
	text     string
	pictured bool
	// described is the alt text of its pictures.
	described string
}

func newAnswer(text string, pictures []string) answer {
	return answer{text, len(pictures) > 0, strings.Join(pictures, " ")}
}

type post struct {
	text string
	at   time.Time
	// pictures holds the alt text of each.
	pictures []string
}

// puzzles describes the ladder and the board of a daily post.
func (p post) puzzles() string { return ladderTask.FindString(p.text) + strings.Join(p.pictures, " ") }

// platform is a fake, with only what its players can do and see.
type platform interface {
	name() string
	// join adds the bot to a group.
	join(r *run, group int)
	ask(ctx context.Context, a actor, line string) (answer, error)
	// posts returns what the bot has sent to a channel of its own accord, oldest first.
	posts(a actor) []post
	userID(a actor) string

	// settings point a bot at a server that has the Handler.
	settings(origin string) []string
	Handler() http.Handler
	isPost(*http.Request) bool
	Violations() []string
}

// outcome is what became of a command.
type outcome string

const (
	answered   outcome = "answered"
	unanswered outcome = "unanswered"
	busy       outcome = "busy"
	apology    outcome = "apologised for"
	limited    outcome = "limited"
	wrong      outcome = "answered wrongly"
)

func try(ctx context.Context, p platform, a actor, line string) (answer, outcome) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	reply, err := p.ask(ctx, a, line)
	if err != nil {
		return answer{text: err.Error()}, unanswered
	}
	return reply, reply.outcome()
}

// outcome knows the phrases in English, and in the clubs' German.
func (a answer) outcome() outcome {
	switch {
	case a.says("is busy just now", "gerade viel zu tun"):
		return busy
	case a.says("Sorry, something went wrong", "etwas schiefgegangen"):
		return apology
	case a.says("a lot of commands at once", "Nicht so schnell"):
		return limited
	}
	return answered
}

func (a answer) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(a.text, phrase) })
}

// table reads the lines of a table, given a pattern that captures a name and a number.
func (a answer) table(line *regexp.Regexp) map[string]int {
	numbers := map[string]int{}
	for _, found := range line.FindAllStringSubmatch(a.text, -1) {
		numbers[found[1]], _ = strconv.Atoi(found[2])
	}
	return numbers
}

const retryEvery = 350 * time.Millisecond // within the limit on one user's commands

// askUntilAnswered repeats a command until it is answered, as a player would, and fails
// unless the answer holds one of the phrases.
func askUntilAnswered(r *run, p platform, a actor, line string, phrases ...string) answer {
	for {
		reply, result := try(r.ctx, p, a, line)
		if result == answered && reply.says(phrases...) {
			return reply
		}
		if result == answered || !sleep.For(r.ctx, retryEvery) {
			r.must(errors.Join(fmt.Errorf("%s got %q", line, reply.text), r.ctx.Err()))
		}
	}
}

// start begins a game. An earlier try whose answer was lost may have done so.
func start(r *run, p platform, a actor, game string) {
	askUntilAnswered(r, p, a, "/play "+game, "is starting", "is being played here")
}

func stop(r *run, p platform, starter actor) {
	askUntilAnswered(r, p, starter, "/play stop", "You stopped", "No game is being played")
}

func schedule(r *run, p platform, a actor, at time.Time) {
	askUntilAnswered(r, p, a.seated(adminSeat), "/wordbot-admin schedule "+at.UTC().Format("15:04")+" UTC", "The next post is due", "Nächster Post")
}

func minuteAfter(t time.Time) time.Time { return t.Truncate(time.Minute).Add(time.Minute) }
