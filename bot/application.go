package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/identity"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// IsMismatch reports whether [Open] or [Bot.Run] failed because a token or a key and the database do not belong together.
func IsMismatch(err error) bool {
	_, mismatch := errors.AsType[*identity.MismatchError](err)
	return mismatch
}

// awaitApplication returns once an adapter's token is known to belong with the database, or cannot, or ctx ends.
func (b *Bot) awaitApplication(ctx context.Context, adapter chat.Adapter) error {
	in, hasApplication := adapter.(chat.Installation)
	if !hasApplication {
		return nil
	}
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval = 250*time.Millisecond, 30*time.Second
	_, err := backoff.Retry(ctx, func() (none struct{}, err error) {
		err = b.recordApplication(ctx, in)
		if err == nil || ctx.Err() != nil || IsMismatch(err) || errors.Is(err, chat.ErrTokenRefused) {
			return none, backoff.Permanent(err)
		}
		b.options.Log.Warn("cannot learn the token's application; trying again", "platform", in.Platform(), "error", err)
		if busy, ok := errors.AsType[*chat.BusyError](err); ok {
			err = &backoff.RetryAfterError{Duration: busy.RetryAfter}
		}
		return none, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
	return err
}

func (b *Bot) recordApplication(ctx context.Context, in chat.Installation) error {
	platform, digest := in.Platform(), ""
	match, err := identity.Check(ctx, in, b.options.Adopt, func() (store.Ownership, error) { return b.store.Ownership(ctx, platform) })
	if err != nil {
		return err
	}
	if u, ok := in.(chat.Uninstallable); ok {
		digest = u.TokenDigest()
	}
	switch set, err := b.store.SetApplication(ctx, platform, match.Recorded, match.Application, digest); {
	case err != nil:
		return err
	case !set:
		return errors.New("another process has just recorded another")
	case match.Adopted:
		b.options.Log.Warn("the database now belongs to this application; take WORDBOT_ADOPT out of the settings", "platform", platform, "application", match.Application)
	case slices.Contains(b.options.Adopt, match.Application):
		b.options.Log.Warn("WORDBOT_ADOPT is not needed, and would let a wrong database pass; take it out of the settings", "platform", platform)
	}
	return nil
}
