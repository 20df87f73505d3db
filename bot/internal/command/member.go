package command

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// findMember reads the request's text as a member: as the platform names one, or else by
// the display name or the id of somebody who has played here.
func (s *Service) findMember(ctx context.Context, r scope.Request) (chat.ID, error) {
	text := strings.TrimRight(r.Text, ".,!? ")
	if user := r.Rights.FindUser(ctx, text); user != "" {
		return user, nil
	}
	players, err := r.Scope.Read(ctx).Players()
	players = slices.DeleteFunc(players, func(p store.Player) bool {
		named := func(name string) bool {
			return name != "" && (strings.EqualFold(p.Name, name) || p.User.Native() == name)
		}
		return !slices.ContainsFunc([]string{r.Text, text, strings.TrimPrefix(r.Text, "@"), strings.TrimPrefix(text, "@")}, named)
	})
	switch {
	case err != nil:
		return "", err
	case len(players) == 0 && strings.EqualFold(text, "me"):
		return r.User, nil
	case len(players) == 0:
		return "", reason.Mistake(reason.Reason{Code: "member.unknown", Typed: r.Text})
	case len(players) > 1:
		return "", reason.Mistake(reason.Reason{Code: "member.ambiguous", Typed: r.Text})
	}
	return players[0].User, nil
}
