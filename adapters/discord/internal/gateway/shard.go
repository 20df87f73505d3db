package gateway

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/sleep"
)

// The gateway's close codes that call for more than a RESUME.
const (
	closeBadToken         = 4004
	closeInvalidSequence  = 4007
	closeSessionTimedOut  = 4009
	closeInvalidShard     = 4010
	closeShardingRequired = 4011
	closeInvalidVersion   = 4012
	closeInvalidIntents   = 4013
	closeIntentNotGranted = 4014
)

const (
	// identifiesSpared are left unused each day, besides one for each shard that
	// may be waiting its turn. Discord resets the token of a bot that overruns.
	identifiesSpared = 10
	// resumeAttempts failures in a row suggest that the session's address is dead.
	resumeAttempts = 4
	// settled is how long a connection must last for the pauses between connections to start again.
	settled = time.Minute
)

// shard keeps one of the bot's connections up.
type shard struct {
	*Config
	Shard
}

// run returns when ctx ends, or with an error that trying again cannot mend.
func (sh *shard) run(ctx context.Context) error {
	var s *session
	pauses, failures := sh.Timing.Backoff.Pauses(), 0
	for {
		if s == nil {
			url, err := sh.awaitIdentify(ctx)
			if err != nil {
				return err
			}
			s, failures = newSession(sh, url), 0
		}
		began := time.Now()
		ready, resumable, err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		failures++
		if ready {
			failures = 0
		}
		if !resumable || failures >= resumeAttempts {
			s = nil
		}
		if ready && time.Since(began) > settled {
			pauses.Reset()
		}
		sh.Log.Info("reconnecting to Discord", "shard", sh.ID, "resume", s != nil, "cause", err)
		if !pauses.Wait(ctx, err) {
			return ctx.Err()
		}
	}
}

// awaitIdentify returns the gateway's address once this shard may start a
// session. Discord keeps the daily count, so it holds over restarts and replicas.
func (sh *shard) awaitIdentify(ctx context.Context) (url string, err error) {
	for {
		advice, err := sh.advice(ctx)
		if err != nil {
			return "", err
		}
		limit := advice.SessionStartLimit
		if limit.Total == 0 || limit.Remaining > identifiesSpared+sh.Count {
			turn := fmt.Sprint("discord-identify-", sh.ID%max(limit.MaxConcurrency, 1))
			return advice.URL, sh.AwaitTurn(ctx, turn, sh.Timing.IdentifyGap)
		}
		reset := time.Duration(limit.ResetAfter) * time.Millisecond
		sh.Log.Error("Discord's daily allowance of new connections is used up", "shard", sh.ID, "wait", reset)
		if !sleep.For(ctx, max(reset, sh.Timing.IdentifyGap)) {
			return "", ctx.Err()
		}
	}
}

func fatalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	switch closed.Code {
	case closeBadToken:
		return rest.ErrTokenRejected
	case closeIntentNotGranted:
		return ErrIntentRefused
	case closeShardingRequired:
		return ErrTooFewShards
	case closeInvalidShard, closeInvalidVersion, closeInvalidIntents:
		return fmt.Errorf("the gateway refused the connection: %w", err)
	}
	return nil
}
