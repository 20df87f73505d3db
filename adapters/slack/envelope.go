package slack

import (
	"encoding/json"
	"sync/atomic"
	"time"
)

// maxAck is the longest payload of an ack. On a socket Slack drops an ack of 20 kB, and says nothing.
const maxAck = 20<<10 - 128

// envelope is one request from Slack, to be acknowledged within three seconds.
type envelope struct {
	kind string // as Socket Mode names it
	// id is the same when the request is delivered again.
	id       string
	payload  json.RawMessage
	received time.Time
	// send is called at most once. Its payload may be nil.
	send  func(payload json.RawMessage) error
	acked atomic.Bool
}

// ack acknowledges the envelope, unless that has been done.
func (e *envelope) ack() { e.ackWith(nil) }

// ackWith reports whether payload went out with the ack. A payload that is too
// large leaves the envelope unacknowledged.
func (e *envelope) ackWith(payload any) bool {
	var encoded json.RawMessage
	if payload != nil {
		var err error
		if encoded, err = json.Marshal(payload); err != nil || len(encoded) > maxAck {
			return false
		}
	}
	return !e.acked.Swap(true) && e.send(encoded) == nil
}
