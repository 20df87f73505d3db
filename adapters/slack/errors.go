package slack

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	botTokenVariable = "SLACK_BOT_TOKEN"
	appTokenVariable = "SLACK_APP_TOKEN"
	// workspaceToken stands in for a variable, where the token came from an install.
	workspaceToken = "a workspace's token"
)

// tokenError means that Slack will never accept a token.
type tokenError struct{ variable, code string }

func (e *tokenError) Error() string {
	return fmt.Sprintf("Slack rejected %s (%s). %s", e.variable, e.code, tokenRemedy(e.variable))
}

func tokenRemedy(variable string) string {
	switch variable {
	case workspaceToken:
		return "The workspace has to add Wordbot again."
	case appTokenVariable:
		return "At api.slack.com/apps, under Basic Information > App-Level Tokens, generate a token with the scope connections:write. It starts with xapp-."
	}
	return "At api.slack.com/apps, under Install App, install the app and copy its Bot User OAuth Token. It starts with xoxb-."
}

// errorCode returns Slack's name for an error, or "" if Slack gave none.
func errorCode(err error) string {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	return refusal.Err
}

func rejectsToken(code string) bool {
	switch code {
	case "invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "not_allowed_token_type":
		return true
	}
	return false
}

// retryAfter reports whether err is a rate limit, and for how long.
func retryAfter(err error) (time.Duration, bool) {
	const unstated = 5 * time.Second
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return max(limited.RetryAfter, time.Second), true
	}
	if status, ok := errors.AsType[slack.StatusCodeError](err); ok {
		return unstated, status.Code == http.StatusTooManyRequests
	}
	switch errorCode(err) {
	case "ratelimited", "rate_limited", "message_limit_exceeded":
		return unstated, true
	}
	return 0, false
}

// translate turns the error of a call made with the bot token into one that the
// bot understands and may log. A rate limit also holds the budget that the call
// drew on, and the workspace's owner hears of a rejected token.
func (w *workspace) translate(err error, spent *budget) error {
	if err == nil {
		return nil
	}
	if wait, limited := retryAfter(err); limited {
		if spent != nil {
			spent.hold(wait)
		}
		return &chat.BusyError{RetryAfter: wait}
	}
	code := errorCode(err)
	if c, lasting := causeOf(code); lasting {
		return c.refusal()
	}
	switch {
	case rejectsToken(code):
		rejection := &tokenError{botTokenVariable, code}
		if w.options.Hosted {
			rejection.variable = workspaceToken
		}
		w.owner.tokenRejected(w, rejection)
		return rejection
	case code == "message_not_found", code == "cant_update_message", code == "edit_window_closed":
		return chat.ErrMessageGone
	}
	return redact(err)
}

// Response, upload and socket URLs are credentials as much as tokens are.
var secrets = regexp.MustCompile(`\b[a-z]+://[^\s"]+|\bx(?:ox[a-z]|app)[-.][\w.-]+`)

// redact returns an error that is safe to log. It wraps nothing, since the
// cause would still hold the secret.
func redact(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(secrets.ReplaceAllString(err.Error(), "[redacted]"))
}
