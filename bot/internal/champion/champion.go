// Package champion gives a role to the champions of a group's or a club's last season, and takes it from earlier ones.
package champion

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/bot/text"
)

// Service is safe for concurrent use.
type Service struct {
	Store    *store.Store
	View     *view.View
	Adapters map[chat.Platform]chat.Adapter
}

// keeper returns nil if the group's platform has no roles to give.
func (s *Service) keeper(group chat.ID) chat.RoleKeeper {
	keeper, _ := s.Adapters[group.Platform()].(chat.RoleKeeper)
	return keeper
}

// Set answers /wordbot-admin set champion. It accepts a role that the bot cannot give yet, since that can be mended afterwards.
func (s *Service) Set(ctx context.Context, r scope.Request) (chat.Reply, error) {
	v, keeper := s.View.For(r.Scope), s.keeper(r.Group)
	if keeper == nil {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "role.discord_only"})
	} else if words.SaysOff(r.Text) {
		return v.Say(reason.Reason{Code: "role.off"}), s.save(ctx, r.Scope, "", nil)
	}
	var faults chat.RoleFaults
	role, _, err := r.Rights.FindRole(ctx, r.Text)
	if err == nil {
		faults, err = keeper.CheckRole(ctx, r.Group.Home(), role, r.User)
	}
	switch why, refused := outbox.Refusal(errors.Join(err, faults.Role)); {
	case errors.Is(err, chat.ErrNoRole):
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "role.not_found", Typed: r.Text})
	case refused:
		return chat.Reply{}, reason.Mistake(why)
	case err != nil:
		return chat.Reply{}, err
	}
	blocks := []chat.Block{v.Text("role.set", roleSlot(role))}
	if why, refused := outbox.Refusal(faults.Admin); refused {
		blocks = []chat.Block{v.Reason(why)}
	} else {
		err = s.save(ctx, r.Scope, role, faults.Bot)
	}
	if why, refused := outbox.Refusal(faults.Bot); refused {
		blocks = append(blocks, v.Reason(why))
	}
	return v.Private(blocks...), err
}

func (s *Service) save(ctx context.Context, sc *scope.Scope, role chat.ID, refusal error) error {
	if err := sc.Update(ctx, func(tx *store.Tx) error { return tx.SetChampionRole(role, encode(refusal)) }); err != nil {
		return err
	}
	return s.Store.Update(ctx, sc.Group.Home(), func(tx *store.Tx) error { return tx.Wake(store.RoleTask, "", sc.Now) })
}

// encode returns "" if err is no refusal.
func encode(err error) string {
	if why, refused := outbox.Refusal(err); refused {
		return why.Encode()
	}
	return ""
}

// Describe tells an admin of the group's role and of its last failure. It says nothing on a platform without roles.
func (s *Service) Describe(ctx context.Context, sc *scope.Scope) ([]chat.Block, error) {
	if s.keeper(sc.Group) == nil || sc.Group.IsPersonal() {
		return nil, nil
	}
	v, db := s.View.For(sc), sc.Read(ctx)
	settings, settingsErr := db.ChampionRoles()
	holders, holdersErr := db.RoleHolders()
	blocks := []chat.Block{v.Text("role.unset")}
	if i := slices.IndexFunc(settings, func(c store.ChampionRole) bool { return c.Group == sc.Group }); i >= 0 {
		blocks = []chat.Block{v.Text("role.status", roleSlot(settings[i].Role))}
		if failure := settings[i].Failure; failure != "" {
			blocks = append(blocks, v.Text("role.failure", text.Span("cause", v.Reason(reason.Decode(failure)))))
		}
	}
	for _, h := range holders {
		if !slices.ContainsFunc(settings, func(c store.ChampionRole) bool { return c.Role == h.Role && !c.Ended }) {
			blocks = append(blocks, v.Text("role.not_taken", roleSlot(h.Role)))
			break
		}
	}
	return blocks, errors.Join(settingsErr, holdersErr)
}

func roleSlot(role chat.ID) text.Slot { return text.Span("role", chat.Role(role)) }
