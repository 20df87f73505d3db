package command

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// rights returns the platform's answers, but for an admin whom the operator has named. Nobody is an admin on the page.
func (s *Service) rights(call Call) chat.Rights {
	if slices.Contains(s.Admins, call.User.Native()) && !call.OnPage() {
		return operatorsAdmin{call.Rights}
	}
	return call.Rights
}

type operatorsAdmin struct{ chat.Rights }

func (operatorsAdmin) IsAdmin(context.Context) (bool, error) { return true, nil }

func checkRights(ctx context.Context, call Call, r scope.Request) error {
	if call.OnPage() && !call.onPage {
		return reason.Mistake(reason.Reason{Code: "web.chat_only"})
	}
	if !call.adminOnly {
		return nil
	}
	admin, err := r.Rights.IsAdmin(ctx)
	if admin {
		return nil
	}
	return cmp.Or(err, reason.Mistake(reason.Reason{Code: "command.admins_only", Detail: r.User.Native()}))
}
