package fakediscord

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

const (
	firstResponseTime = 3 * time.Second
	// tokenLife is far less than Discord's, to keep long trials small. A patient server uses Discord's.
	tokenLife, realTokenLife = 30 * time.Second, 15 * time.Minute
)

// Answer is one thing that the bot did in response to a user.
type Answer struct {
	Message
	// Replaced is set if Message took the place of the one whose control was used.
	Replaced bool
	// Deferred is set if the first response was only an acknowledgement.
	Deferred bool
	// Launched is set if the answer was to open the Activity.
	Launched bool

	Form        *Form
	Suggestions []string
	Reaction    string
}

// Exchange is something that a user did, and the answers to it.
type Exchange struct {
	err       error // if it could not be done
	id, token string
	kind      int
	source    *Message
	channel   *channel
	sent      time.Time
	heldUp    bool // so a late response is not the bot's fault
	patient   bool
	answers   chan Answer
	responded atomic.Bool
	// These two are set if it goes by HTTP.
	delivery    Delivery
	undelivered chan error

	// The server's lock guards the rest.
	// original is the answer that "@original" names. While loading, it is a placeholder.
	original Answer
	loading  bool
}

func newExchange(id string, kind int, source *Message) *Exchange {
	const answersKept = 3
	return &Exchange{id: id, kind: kind, source: source, sent: time.Now(), answers: make(chan Answer, answersKept)}
}

// Wait returns the next answer. A public reply that was deferred comes second,
// after the private text that ends the acknowledgement.
func (x *Exchange) Wait(ctx context.Context) (Answer, error) {
	if x.err != nil {
		return Answer{}, x.err
	}
	// The margin lets a response that came just in time be recorded.
	overdue := time.After(time.Until(x.sent.Add(firstResponseTime + 100*time.Millisecond)))
	for {
		select {
		case answer := <-x.answers:
			return answer, nil
		case err := <-x.undelivered:
			if !x.responded.Load() {
				return Answer{}, err
			}
		case <-overdue:
			if x.token != "" && !x.patient && !x.responded.Load() {
				return Answer{}, errors.New("the application did not respond")
			}
		case <-ctx.Done():
			return Answer{}, ctx.Err()
		}
	}
}

func (x *Exchange) deliver(a Answer) {
	select {
	case x.answers <- a:
	default:
	}
}
