package rest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

// ErrTokenRejected means that Discord does not accept the bot's token.
var ErrTokenRejected = chat.ErrTokenRefused

// Error is an answer from Discord that reports a failure.
type Error struct {
	Status int    `json:"-"`
	Code   int    `json:"code"` // Discord's own error code, or 0
	Reason string `json:"message"`
	// Fields says which parts of an invalid body are at fault.
	Fields json.RawMessage `json:"errors"`
}

// maxFields keeps a log line short when a whole list is at fault.
const maxFields = 2000

func (e *Error) Error() string {
	if e.Code == 0 {
		return fmt.Sprintf("Discord answered HTTP %d", e.Status)
	}
	text := fmt.Sprintf("Discord answered HTTP %d: %s (%d)", e.Status, e.Reason, e.Code)
	var fields bytes.Buffer
	if json.Compact(&fields, e.Fields) == nil {
		text += ": " + units.Cut(fields.String(), maxFields)
	}
	return text
}

// Refusal returns the [Error] in err if it shows that the call had no effect.
// Otherwise it returns the zero Error.
func Refusal(err error) Error {
	if answer, ok := errors.AsType[*Error](err); ok && answer.Status < http.StatusInternalServerError {
		return *answer
	}
	return Error{}
}

// Unknown reports whether a call failed in a way that leaves its effect unknown.
func Unknown(err error) bool {
	return err != nil && !retry.IsBusy(err) && Refusal(err).Status == 0
}

type response struct {
	status int
	header http.Header
	body   []byte
}

func (r response) err() error {
	switch {
	case r.status < http.StatusMultipleChoices:
		return nil
	case r.status == http.StatusTooManyRequests:
		wait, _ := r.retryAfter()
		return &chat.BusyError{RetryAfter: wait}
	}
	answer := &Error{Status: r.status}
	_ = json.Unmarshal(r.body, answer) // a proxy's error page is not JSON
	return answer
}

// retryAfter reads a 429. One from Cloudflare has no JSON, and bars every route.
func (r response) retryAfter() (wait time.Duration, global bool) {
	var limit struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	global = json.Unmarshal(r.body, &limit) != nil || limit.Global || r.header.Get("X-RateLimit-Global") != ""
	return cmp.Or(seconds(limit.RetryAfter), r.headerSeconds("Retry-After"), time.Second), global
}

func (r response) headerSeconds(name string) time.Duration {
	value, _ := strconv.ParseFloat(r.header.Get(name), 64)
	return seconds(value)
}

// seconds converts a wait, so that no stray figure can bar calls for days.
func seconds(s float64) time.Duration {
	if s > 0 {
		return time.Duration(min(s, time.Hour.Seconds()) * float64(time.Second))
	}
	return 0
}
