package champion

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// No event says that a refusal has been mended, or that a champion has come back to the server.
	afterRefusal = 10 * time.Minute
	afterSuccess = 24 * time.Hour
)

// Work runs a server's role task. One task serves its clubs too, so a role that they share has the champions of all.
func (s *Service) Work(ctx context.Context, server *scope.Scope, _ string) (time.Time, error) {
	keeper, db := s.keeper(server.Group), server.Read(ctx)
	settings, settingsErr := db.ChampionRoles()
	holders, holdersErr := db.RoleHolders()
	if err := cmp.Or(settingsErr, holdersErr); err != nil || keeper == nil || len(settings)+len(holders) == 0 {
		return time.Time{}, err
	}
	next := server.Now.Add(afterSuccess)
	if !server.Settings.RemovedAt.IsZero() {
		return next, nil
	}
	handovers := map[chat.ID]*handover{}
	of := func(role chat.ID) *handover {
		handovers[role] = cmp.Or(handovers[role], &handover{keeper: keeper, server: server, role: role})
		return handovers[role]
	}
	for _, h := range holders {
		of(h.Role).holders = append(of(h.Role).holders, h)
	}
	for _, setting := range slices.DeleteFunc(settings, func(c store.ChampionRole) bool { return c.Ended }) {
		if err := of(setting.Role).add(s.Store.Read(ctx, setting.Group), setting); err != nil {
			return time.Time{}, err
		}
	}
	var failures error
	for _, role := range slices.Sorted(maps.Keys(handovers)) {
		h := handovers[role]
		err := h.run(ctx)
		if encode(err) != "" {
			next = server.Now.Add(afterRefusal)
		} else if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		failures = errors.Join(failures, s.note(ctx, h.settings, encode(err)))
	}
	return next, failures
}

// note stores a failure, or with "" clears the last.
func (s *Service) note(ctx context.Context, settings []store.ChampionRole, failure string) (err error) {
	for _, c := range settings {
		if c.Failure != failure {
			err = errors.Join(err, s.Store.Update(ctx, c.Group, func(tx *store.Tx) error { return tx.NoteRoleFailure(c.Role, failure) }))
		}
	}
	return err
}

// add takes in the champions of a group that uses the role, but for those who are hidden.
func (h *handover) add(db store.Reader, setting store.ChampionRole) error {
	h.settings = append(h.settings, setting)
	titles, err := standings.PastChampions(db)
	for _, title := range titles {
		if title.Season != setting.Season || slices.Contains(h.champions, title.User) {
			continue
		}
		if hidden, err := db.IsHidden(title.User); err != nil {
			return err
		} else if !hidden {
			h.champions = append(h.champions, title.User)
		}
	}
	return err
}
