package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/slack-go/slack"
)

// maxAnswer leaves room for a page of long messages.
const maxAnswer = 32 << 20

// fetch calls a method whose answer may hold other people's messages, and reads
// only the fields of T. The SDK refuses a whole answer over one block that it
// does not know.
func fetch[T any](ctx context.Context, w *workspace, method string, arguments url.Values) (result T, err error) {
	header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Authorization": {"Bearer " + w.token}}
	body, succeeded, err := w.send(ctx, w.base+method, header, []byte(arguments.Encode()))
	switch {
	case err != nil:
		return result, err
	case !succeeded:
		return result, errors.New(method + " failed and did not say why")
	}
	if err := json.Unmarshal(body, &result); err != nil {
		return result, fmt.Errorf("reading the answer of %s: %w", method, err)
	}
	return result, nil
}

// send posts a payload, and returns the same kinds of error as the SDK. It reports
// whether the answer says ok:true, which a response URL's need not.
func (a *app) send(ctx context.Context, address string, header http.Header, payload []byte) (body []byte, succeeded bool, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(payload))
	if err != nil {
		return nil, false, err
	}
	request.Header = header
	response, err := a.http.Do(request)
	if err != nil {
		return nil, false, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer)); err != nil {
		return nil, false, err
	}
	var result slack.SlackResponse
	_ = json.Unmarshal(body, &result) // success may be a bare "ok"
	seconds, unstated := strconv.Atoi(response.Header.Get("Retry-After"))
	switch {
	case response.StatusCode == http.StatusTooManyRequests && unstated == nil:
		return nil, false, &slack.RateLimitedError{RetryAfter: time.Duration(seconds) * time.Second}
	case result.Err() == nil && response.StatusCode != http.StatusOK:
		return nil, false, slack.StatusCodeError{Code: response.StatusCode, Status: response.Status}
	}
	return body, result.Ok, result.Err()
}
