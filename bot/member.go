package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// findMember reads the request's text as a member: as the platform names one, or else by
// the display name or the id of somebody who has played here.
func (b *Bot) findMember(ctx context.Context, c call) (chat.ID, error) {
	text := strings.TrimRight(c.Text, ".,!? ")
	if user := c.rights.FindUser(ctx, text); user != "" {
		return user, nil
	}
	players, err := b.store.Read(ctx, c.Group).Players()
	players = slices.DeleteFunc(players, func(p store.Player) bool {
		named := func(name string) bool {
			return name != "" && (strings.EqualFold(p.Name, name) || p.User.Native() == name)
		}
		return !slices.ContainsFunc([]string{c.Text, text, strings.TrimPrefix(c.Text, "@"), strings.TrimPrefix(text, "@")}, named)
	})
	switch {
	case err != nil:
		return "", err
	case len(players) == 0 && strings.EqualFold(text, "me"):
		return c.User, nil
	case len(players) == 0:
		return "", reason.Mistake(reason.Reason{Code: "member.unknown", Typed: c.Text})
	case len(players) > 1:
		return "", reason.Mistake(reason.Reason{Code: "member.ambiguous", Typed: c.Text})
	}
	return players[0].User, nil
}
