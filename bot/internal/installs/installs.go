// Package installs keeps the credentials that each group has granted a hosted bot, sealed with the operator's key.
package installs

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const checkEvery = 24 * time.Hour

// Vault implements [chat.Installs].
type Vault struct {
	Store     *store.Store
	Keys      Keys
	Retention time.Duration
	Now       func() time.Time
	Log       *slog.Logger
}

// Reseal seals with the present key all that the old one sealed. If some credentials do not open it
// changes nothing and returns the error of [Keys.Check], unless adopt holds the application. Then it drops them.
func (v *Vault) Reseal(ctx context.Context, adopt []string) error {
	seals, err := v.Store.Seals(ctx)
	if err != nil {
		return err
	}
	if err := v.Keys.Check(seals); err != nil && !slices.Contains(adopt, v.Keys.current.Application) {
		return err
	}
	groups, err := v.Store.SealedOtherwise(ctx, v.Keys.current)
	if err != nil || len(groups) == 0 {
		return err
	}
	dropped := 0
	for _, group := range groups {
		err := v.Store.Update(ctx, group, func(tx *store.Tx) error {
			stored, err := tx.Install()
			if err != nil {
				return err
			}
			credentials, err := v.Keys.open(group, stored)
			if err != nil {
				dropped++
				return tx.DropInstall()
			}
			return tx.SetSealed(v.Keys.current.KeyID, v.Keys.seal(group, credentials))
		})
		if err != nil {
			return err
		}
	}
	v.Log.Warn("all tokens are now sealed with WORDBOT_TOKEN_KEY; take WORDBOT_OLD_TOKEN_KEY and WORDBOT_ADOPT out of the settings",
		"resealed", len(groups)-dropped, "dropped", dropped)
	return nil
}

// Save implements [chat.Installs].
func (v *Vault) Save(ctx context.Context, group chat.ID, credentials string, by chat.Installer) error {
	if profile, _, err := v.Store.Read(ctx, group).Profiles("", ""); err != nil || profile.Blocked {
		return cmp.Or(err, chat.ErrBlocked)
	}
	now := v.Now()
	install := store.Install{Seal: v.Keys.current, Sealed: v.Keys.seal(group, credentials), Installer: by.User, Zone: by.Zone, InstalledAt: now}
	err := v.Store.Update(ctx, group, func(tx *store.Tx) error {
		return errors.Join(tx.SaveInstall(install, by.Locale), tx.MarkPresent(now), tx.Wake(store.InstallerTask, string(by.User), now))
	})
	if err != nil {
		return err
	}
	return v.Store.UpdateClubs(ctx, group, func(tx *store.Tx) error { return tx.MarkPresent(now) })
}

// Read implements [chat.Installs].
func (v *Vault) Read(ctx context.Context, group chat.ID) (string, error) {
	return v.read(v.Store.Read(ctx, group), group)
}

func (v *Vault) read(db store.Reader, group chat.ID) (string, error) {
	stored, err := db.Install()
	if err != nil {
		return "", err
	}
	return v.Keys.open(group, stored)
}

// End implements [chat.Installs].
func (v *Vault) End(ctx context.Context, group chat.ID, credentials string) error {
	isCurrent := func(db store.Reader) (bool, error) {
		stored, err := v.read(db, group)
		if errors.Is(err, chat.ErrNotInstalled) && credentials == "" {
			return db.Exists()
		} else if errors.Is(err, chat.ErrNotInstalled) {
			return false, nil
		}
		return err == nil && stored == credentials, err
	}
	// An update would bring back the row of a group that has been erased.
	if current, err := isCurrent(v.Store.Read(ctx, group)); !current {
		return err
	}
	if err := v.Store.MarkUninstalled(ctx, group.Platform(), v.Retention); err != nil {
		return err
	}
	remove := func(tx *store.Tx) error { return errors.Join(tx.MarkRemoved(v.Now()), tx.EndAllLinks()) }
	var ended bool
	err := v.Store.Update(ctx, group, func(tx *store.Tx) (err error) {
		if ended, err = isCurrent(tx.Reader); !ended {
			return err
		}
		return errors.Join(tx.DropInstall(), remove(tx))
	})
	if err != nil || !ended {
		return err
	}
	return v.Store.UpdateClubs(ctx, group, remove)
}

// TakeUnchecked implements [chat.Installs].
func (v *Vault) TakeUnchecked(ctx context.Context) (chat.ID, error) {
	now := v.Now()
	return v.Store.TakeUnchecked(ctx, now.Add(-checkEvery), now)
}
