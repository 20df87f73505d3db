package bot

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// settings lists what /wordbot-admin set can change.
func settings() []command { return []command{{name: "ping", run: (*Bot).setPing}} }

func (b *Bot) set(ctx context.Context, c call) (chat.Reply, error) {
	name, value := chat.SplitCommand(c.Text)
	setting := find(settings(), name)
	switch {
	case name == "" || setting != nil && value == "":
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.missing"})
	case setting == nil:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "setting.unknown", Typed: name, Fix: reason.FixName("/wordbot-admin set ", name, value, namesOf(settings()))})
	}
	c.Text = value
	return setting.run(b, ctx, c)
}

func (b *Bot) setPing(ctx context.Context, c call) (chat.Reply, error) {
	role, canPing, err := findRole(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	return b.view.PingSet(role, canPing), b.store.Update(ctx, c.Group, func(tx *store.Tx) error { return tx.SetPingRole(role) })
}

// findRole returns no role for "off".
func findRole(ctx context.Context, c call) (role chat.ID, canPing bool, err error) {
	if words.SaysOff(c.Text) {
		return "", false, nil
	}
	finder, hasRoles := c.rights.(chat.RoleFinder)
	if !hasRoles {
		return "", false, reason.Mistake(reason.Reason{Code: "ping.no_roles_here"})
	}
	if role, canPing, err = finder.FindRole(ctx, c.Text); errors.Is(err, chat.ErrNoRole) {
		err = reason.Mistake(reason.Reason{Code: "ping.no_role", Typed: c.Text})
	} else if why, refused := outbox.Refusal(err); refused {
		err = reason.Mistake(why)
	}
	return role, canPing, err
}
