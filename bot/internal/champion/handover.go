package champion

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// handover moves one role from those who hold it to those who should.
type handover struct {
	keeper    chat.RoleKeeper
	server    *scope.Scope
	role      chat.ID
	settings  []store.ChampionRole
	holders   []store.RoleHolder
	champions []chat.ID
}

// run asks the platform nothing if all is as it should be.
func (h *handover) run(ctx context.Context) error {
	var takeErr error
	owed := slices.Clone(h.champions)
	for _, holder := range h.holders {
		if !slices.Contains(h.champions, holder.User) {
			takeErr = cmp.Or(takeErr, h.take(ctx, holder))
		} else if holder.Given {
			owed = slices.DeleteFunc(owed, func(user chat.ID) bool { return user == holder.User })
		}
	}
	if len(owed) == 0 && takeErr == nil && !slices.ContainsFunc(h.settings, func(c store.ChampionRole) bool { return c.Failure != "" }) {
		return nil
	}
	// The role may have changed since it was chosen.
	faults, err := h.keeper.CheckRole(ctx, h.server.Group, h.role, "")
	err = cmp.Or(err, faults.Role, faults.Bot)
	for _, user := range owed {
		if err == nil {
			err = h.give(ctx, user)
		}
	}
	return cmp.Or(err, takeErr)
}

// take keeps no record of an erased player, even if the platform refuses.
func (h *handover) take(ctx context.Context, holder store.RoleHolder) error {
	err := h.keeper.TakeRole(ctx, h.server.Group, h.role, holder.User)
	if err == nil || holder.Erased && encode(err) != "" {
		return cmp.Or(h.drop(ctx, holder), err)
	}
	return err
}

// give records the holder first, so that a crash leaves no role that is never taken.
// It does not record a champion who has the role from somebody else, so they keep it.
func (h *handover) give(ctx context.Context, user chat.ID) error {
	holder := store.RoleHolder{Role: h.role, User: user}
	save := func(tx *store.Tx) error { return tx.SaveRoleHolder(holder) }
	firstTry := !slices.Contains(h.holders, holder)
	if firstTry {
		has, err := h.keeper.HasRole(ctx, h.server.Group, h.role, user)
		if has || errors.Is(err, chat.ErrNoMember) {
			return nil
		} else if err != nil {
			return err
		}
		if err := h.server.Update(ctx, save); err != nil {
			return err
		}
	}
	switch err := h.keeper.GiveRole(ctx, h.server.Group, h.role, user); {
	case errors.Is(err, chat.ErrNoMember):
		return h.drop(ctx, holder)
	case firstTry && encode(err) != "":
		return cmp.Or(h.drop(ctx, holder), err)
	case err != nil:
		return err
	}
	holder.Given = true
	return h.server.Update(ctx, save)
}

func (h *handover) drop(ctx context.Context, holder store.RoleHolder) error {
	return h.server.Update(ctx, func(tx *store.Tx) error { return tx.DropRoleHolder(holder) })
}
