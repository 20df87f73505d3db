package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
)

// setHidden answers /wordbot hide or /wordbot show, for the sender's server or workspace with all its clubs.
func setHidden(hidden bool) handler {
	return func(s *Service, ctx context.Context, r scope.Request) (chat.Reply, error) {
		if r.Group.IsPersonal() {
			return chat.Reply{}, reason.Mistake(reason.Reason{Code: "hide.in_group"})
		}
		err := s.Store.Update(ctx, r.Group.Home(), func(tx *store.Tx) error { return tx.SetHidden(r.User, hidden) })
		return tableview.Hiding(s.view(r), hidden), err
	}
}
