package fakeslack

import (
	"context"
	"errors"
	"slices"
	"time"
)

const ackDeadline = 3 * time.Second

// The kinds of envelope.
const (
	slashCommands = "slash_commands"
	interactive   = "interactive"
	eventsAPI     = "events_api"
)

// ErrLost is why an exchange may get no acknowledgement, besides lateness.
var ErrLost = errors.New("the bot was not connected, or its connection ended first")

// ErrUnheard is why a message in a channel is not sent to an app that has no scope for it.
var ErrUnheard = errors.New("the app may not read that channel")

// Exchange is one thing that a user did. The server forgets all but the latest
// ten thousand.
type Exchange struct {
	id, kind string
	actor    Actor
	payload  any
	sent     time.Time
	pressed  *Message // the message whose control was used
	modal    *surface // or else the modal
	submit   bool
	closing  bool // a modal was closed, which needs no answer

	// The rest is guarded by the server's lock.
	server    *Server
	socket    *socket
	deadline  *time.Timer
	retries   int
	hasAck    bool
	echoed    bool
	triggered bool
	responses int
	answer    *Answer
	guessed   bool // the answer came by a call that does not say what it answers
	err       error

	acked, answered, failed chan struct{}
}

// Answer is the first thing that a user saw in return.
type Answer struct {
	Message
	// Reaction is the emoji's name, for a message in a thread.
	Reaction string
	// Echoed is set if the channel was shown the command as it was typed. That
	// comes with the ack, which an answer can overtake.
	Echoed  bool
	Latency time.Duration
}

// Ack waits for the acknowledgement.
func (e *Exchange) Ack(ctx context.Context) error { return e.await(ctx, e.acked) }

// Answer waits for the answer. A plain post does not say what it answers, so it
// goes to the request that has waited longest in its channel. One with a key is
// never an answer.
func (e *Exchange) Answer(ctx context.Context) (Answer, error) {
	if err := e.await(ctx, e.answered); err != nil {
		return Answer{}, err
	}
	e.server.mu.Lock()
	defer e.server.mu.Unlock()
	answer := *e.answer
	answer.Echoed = e.echoed
	return answer, nil
}

func (e *Exchange) await(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-e.failed:
		return e.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *Exchange) fail(err error) {
	if e.err == nil && e.answer == nil {
		e.err = err
		close(e.failed)
	}
}

// settle gives an exchange an answer that is known to be its own.
func (s *Server) settle(e *Exchange, a Answer) {
	a.Latency = time.Since(e.sent)
	switch {
	case e.err != nil:
	case e.answer == nil:
		e.answer = &a
		close(e.answered)
	case e.guessed && a.Modal == "":
		misplaced := e.answer.Message
		e.answer, e.guessed = &a, false
		s.settleByGuess(misplaced)
	}
}

func (s *Server) settleByGuess(m Message) {
	waiting := s.channel(m.Channel).stillWaiting()
	for _, likely := range []func(*Exchange) bool{
		func(e *Exchange) bool { return e.echoed },
		func(e *Exchange) bool { return e.hasAck || e.submit },
		func(*Exchange) bool { return true }, // its ack is still on the way
	} {
		for _, e := range waiting {
			if likely(e) && (m.To == "" || m.To == e.actor.User) {
				s.settle(e, Answer{Message: m})
				e.guessed = true
				return
			}
		}
	}
}

func (c *channel) stillWaiting() []*Exchange {
	c.waiting = slices.DeleteFunc(c.waiting, func(e *Exchange) bool {
		return e.answer != nil || e.err != nil || time.Since(e.sent) > 30*time.Second
	})
	return c.waiting
}
