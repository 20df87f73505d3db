package season

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/sleep"
)

// message is what people see of an answer or a post. Its text is free of markup.
type message struct {
	text     string
	pictures []string // their alt text
	// whole has every field, such as the buttons and the notification.
	whole string
}

// platform is one channel of a fake. Its users are numbered, and user 0 is an admin.
type platform interface {
	ask(ctx context.Context, user int, line string) (message, error)
	// posts returns what the bot has sent of its own accord, oldest first.
	posts() []message
	// identity returns a user's id and names.
	identity(user int) []string
	// loseAnswer has the next post arrive, and the bot not hear that it did.
	loseAnswer()
	Violations() []string
}

type server struct{ *fakediscord.Server }

func (server) actor(user int) fakediscord.Actor {
	return fakediscord.Actor{User: user, Admin: user == 0, Nick: fmt.Sprintf("Clubber%c", 'A'+user)}
}

func (s server) identity(user int) []string {
	return []string{s.actor(user).UserID(), s.actor(user).Nick, fmt.Sprintf("user%03d", user)}
}

func (server) read(m fakediscord.Message) message {
	return message{strings.ReplaceAll(m.Text, "**", ""), m.Pictures, fmt.Sprintf("%+v", m)}
}

func (s server) ask(ctx context.Context, user int, line string) (message, error) {
	exchange := s.Command(s.actor(user), line)
	answer, err := exchange.Wait(ctx)
	// Just after a restart the gateway may be up while the endpoint has yet to read its key.
	if errors.Is(err, fakediscord.ErrOffline) && sleep.For(ctx, 20*time.Millisecond) {
		return s.ask(ctx, user, line)
	}
	if err == nil && answer.Deferred && strings.Contains(answer.Text, "The answer follows") {
		answer, err = exchange.Wait(ctx)
	}
	return s.read(answer.Message), err
}

func (s server) posts() (posts []message) {
	for _, m := range s.Messages(s.actor(0)) {
		posts = append(posts, s.read(m))
	}
	return posts
}

func (s server) loseAnswer() { s.FailNext(fakediscord.Post, fakediscord.BadGateway) }

type workspace struct{ *fakeslack.Server }

func (workspace) actor(user int) fakeslack.Actor {
	return fakeslack.Actor{Channel: "C0GAMES", User: fmt.Sprintf("U0STAFF%c", 'A'+user)}
}

func (workspace) name(user int) string { return fmt.Sprintf("Clerk%c", 'A'+user) }

// identity includes the handle and the stand-in, which the adapter shows when it has no time to look a name up.
func (w workspace) identity(user int) []string {
	id := w.actor(user).User
	return []string{id, w.name(user), strings.ToLower(id), "Player " + id[len(id)-4:]}
}

func (workspace) read(m fakeslack.Message) message {
	return message{m.Text, m.Pictures, fmt.Sprintf("%+v", m)}
}

func (w workspace) ask(ctx context.Context, user int, line string) (message, error) {
	answer, err := w.Command(w.actor(user), line).Answer(ctx)
	return w.read(answer.Message), err
}

// presses has the admin type a line, and press a button of its answer.
func (w workspace) presses(ctx context.Context, line, label string) error {
	answer, err := w.Command(w.actor(0), line).Answer(ctx)
	if err == nil {
		_, err = w.Press(w.actor(0), answer.Message, label).Answer(ctx)
	}
	return err
}

func (w workspace) posts() (posts []message) {
	for _, m := range w.Messages(w.actor(0).Channel) {
		if m.Key != "" { // an answer has none
			posts = append(posts, w.read(m))
		}
	}
	return posts
}

func (w workspace) loseAnswer() { w.Inject("chat.postMessage", fakeslack.BadGateway) }
