package trial

import (
	"context"
	"errors"
	"fmt"
	"net/http"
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

// playButton stands in place of a command for a press of that button, on the channel's first post that has it.
const playButton = "Play"

func (a actor) seated(seat int) actor { return actor{a.group, a.channel, seat} }

// answer is the reply to a command. Its text, like a post's, is free of markup.
type answer struct {
	text     string
	pictured bool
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
	join(group int)
	ask(ctx context.Context, a actor, line string) (answer, error)
	// posts returns what the bot has sent to a channel of its own accord, oldest first.
	posts(a actor) []post

	// settings point a bot at the fake, or at a proxy in front of it.
	settings(origin string) []string
	origin() string
	isPost(*http.Request) bool
	Violations() []string
	Close()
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
	switch reply, err := p.ask(ctx, a, line); {
	case err != nil:
		return answer{text: err.Error()}, unanswered
	case reply.says("is busy just now"):
		return reply, busy
	case reply.says("Sorry, something went wrong"):
		return reply, apology
	case reply.says("a lot of commands at once"):
		return reply, limited
	default:
		return reply, answered
	}
}

func (a answer) says(phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.Contains(a.text, phrase) {
			return true
		}
	}
	return false
}

const retryEvery = 350 * time.Millisecond // within the limit on one user's commands

// askUntilAnswered repeats a command until it is answered, as a player would, and fails
// unless the answer holds one of the phrases.
func askUntilAnswered(ctx context.Context, p platform, a actor, line string, phrases ...string) (answer, error) {
	for {
		reply, result := try(ctx, p, a, line)
		if result == answered && reply.says(phrases...) {
			return reply, nil
		}
		if result == answered || !sleep.For(ctx, retryEvery) {
			return reply, errors.Join(fmt.Errorf("%s got %q", line, reply.text), ctx.Err())
		}
	}
}

// start begins a game. An earlier try whose answer was lost may have done so.
func start(ctx context.Context, p platform, a actor, game string) error {
	_, err := askUntilAnswered(ctx, p, a, "/play "+game, "is starting", "is being played here")
	return err
}

func stop(ctx context.Context, p platform, starter actor) error {
	_, err := askUntilAnswered(ctx, p, starter, "/play stop", "You stopped", "No game is being played")
	return err
}

func schedule(ctx context.Context, p platform, a actor, at time.Time) error {
	_, err := askUntilAnswered(ctx, p, a.seated(adminSeat), "/wordbot-admin schedule "+at.UTC().Format("15:04")+" UTC", "The next post is due")
	return err
}

func minuteAfter(t time.Time) time.Time { return t.Truncate(time.Minute).Add(time.Minute) }
