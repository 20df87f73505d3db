package console

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
)

// isCommand reports whether a line starts with a slash, or with the name of
// one of the bot's commands or subcommands.
func isCommand(line string, table []chat.Command) bool {
	name, _ := chat.SplitCommand(line)
	return strings.HasPrefix(line, "/") || slices.ContainsFunc(table, func(c chat.Command) bool {
		return c.Name == name || isCommand(line, c.Subcommands)
	})
}

// SendDirect shows a message whose buttons only that player can press.
func (a *Adapter) SendDirect(_ context.Context, _ chat.Place, user chat.ID, direct chat.Reply) error {
	return a.screen.post(message{title: "direct message to " + user.Native(), owner: user.Native(), blocks: direct.Blocks, language: direct.Language})
}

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
