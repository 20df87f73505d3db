package console

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
)

// allRights makes everyone an admin, in a group that has every role.
type allRights struct{}

func (allRights) IsAdmin(context.Context) (bool, error) { return true, nil }
func (allRights) CheckPosting(context.Context) error    { return nil }

// FindRole takes any @name but those that stand for everyone.
func (allRights) FindRole(_ context.Context, text string) (role chat.ID, canPing bool, err error) {
	name, marked := strings.CutPrefix(strings.TrimSpace(text), "@")
	if !marked || !isName(name) || strings.Contains(name, "@") || strings.EqualFold(name, "everyone") || strings.EqualFold(name, "here") {
		return "", false, chat.ErrNoRole
	}
	return platform.ID(name), true, nil
}

func isName(text string) bool {
	return text != "" && utf8.RuneCountInString(text) <= maxNameLength && printable(text) == text
}

// FindUser takes any name for a player's.
func (allRights) FindUser(_ context.Context, text string) chat.ID {
	if name := strings.TrimLeft(text, "@"); isName(name) {
		return platform.ID(name)
	}
	return ""
}

// FindChannel takes any #name for a channel's. The console starts in #channel.
func (allRights) FindChannel(_ context.Context, text string) chat.ID {
	if name, marked := strings.CutPrefix(text, "#"); marked && isName(name) {
		return platform.ID(name)
	}
	return ""
}
