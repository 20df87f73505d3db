package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// removalGrace is how long a group's data outlasts the bot's removal, unless its platform allows less.
const removalGrace = 30 * 24 * time.Hour

// eraseOld erases the removed groups that are due, and then all that has outlived its use.
func (b *Bot) eraseOld(ctx context.Context) error {
	_, err := b.eraseRemoved(ctx)
	return errors.Join(err, b.store.Prune(ctx, b.uptime.Trust(b.options.Now()).Sure))
}

// eraseRemoved erases each group whose removal is confirmed and old enough. For each platform, it returns when the last of the others is due.
func (b *Bot) eraseRemoved(ctx context.Context) (map[chat.Platform]time.Time, error) {
	removals, err := b.store.Removals(ctx)
	sure, waiting := b.uptime.Trust(b.options.Now()).Sure, map[chat.Platform]time.Time{}
	for _, r := range removals {
		grace, err := b.graceOf(ctx, r.Group)
		if err != nil {
			return nil, err
		}
		switch due := r.At.Add(grace); {
		case grace == 0:
		case due.After(sure):
			waiting[r.Group.Platform()] = due
		default:
			if erased, err := b.store.EraseGroup(ctx, r); err != nil {
				return nil, err
			} else if erased {
				b.confirmed.Delete(r.Group)
				b.options.Log.Info("erased a group that the bot was removed from", "group", r.Group, "removed", r.At)
			}
		}
	}
	return waiting, err
}

// graceOf returns how long a removed group is kept, or 0 if its platform has not confirmed the removal.
func (b *Bot) graceOf(ctx context.Context, group chat.ID) (time.Duration, error) {
	c := b.connections[group.Platform()]
	if c == nil {
		// An operator takes a dead token out of the settings, so what the platform last said of it has to stand.
		return b.store.Uninstalled(ctx, group.Platform())
	}
	if _, hosted := c.adapter.(chat.Hosted); hosted {
		// A group can come back to a hosted bot only through it, so a removal stays confirmed.
		return b.store.Uninstalled(ctx, group.Platform())
	}
	if _, confirmed := b.confirmed.Load(group); !confirmed {
		return 0, nil
	}
	if u, ok := c.adapter.(chat.Uninstallable); ok {
		return u.Retention(), nil
	}
	return removalGrace, nil
}

// noteUninstall takes the error that stopped a platform, and counts its groups as removed if the error shows an uninstall.
// While their data waits to be erased, the error that it returns says so.
func (b *Bot) noteUninstall(ctx context.Context, adapter chat.Adapter, refusal error) error {
	u, uninstallable := adapter.(chat.Uninstallable)
	if !uninstallable || !errors.Is(refusal, chat.ErrTokenRefused) {
		return refusal
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	platform := adapter.Platform()
	owner, err := b.store.Ownership(ctx, platform)
	own, ended := owner.TokenDigest == u.TokenDigest(), errors.Is(refusal, chat.ErrUninstalled)
	var waiting map[chat.Platform]time.Time
	switch {
	case err != nil:
	// The token that last worked is no slip. If it is merely refused, that confirms only a removal that the platform has told of.
	case own && (ended || len(owner.Live) == 0):
		if err = b.store.MarkUninstalled(ctx, platform, u.Retention()); err == nil {
			waiting, err = b.removeAll(ctx, platform)
		}
	case ended && owner.TokenDigest == "":
		waiting, err = b.removeAll(ctx, platform)
	}
	if err != nil {
		return fmt.Errorf("%w The uninstall could not be recorded: %w", refusal, err)
	}
	if due, kept := waiting[platform]; kept {
		return fmt.Errorf("%w Wordbot was uninstalled. Unless it is installed again, its data is erased when it runs after %s, so let it be restarted until then",
			refusal, due.Format(time.RFC3339))
	}
	return refusal
}

// removeAll dates the removals from when the bot was last connected, since they may have come at any time after that.
func (b *Bot) removeAll(ctx context.Context, platform chat.Platform) (map[chat.Platform]time.Time, error) {
	known, knownErr := b.store.Memberships(ctx, platform)
	lastUp, err := b.store.LastUp(ctx, platform)
	if err = errors.Join(knownErr, err); err != nil {
		return nil, err
	}
	for _, m := range known {
		if err := b.store.UpdateWithClubs(ctx, m.Group, func(tx *store.Tx) error { return tx.MarkRemoved(cmp.Or(lastUp, b.options.Now())) }); err != nil {
			return nil, err
		}
		b.confirmed.Store(m.Group, true)
	}
	return b.eraseRemoved(ctx)
}
