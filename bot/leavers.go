package bot

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// memberLife is how long a platform's word that a player is still in their group stands.
	memberLife = 10 * time.Second
	maxMembers = 8192
)

type member struct{ group, user chat.ID }

// members holds when the platform was last asked about each player on the page.
type members = lru.Cache[member, time.Time]

func newMembers() *members {
	cache, _ := lru.New[member, time.Time](maxMembers) // fails only for a size below 1
	return cache
}

// ReadLink implements [chat.PageHost]. It ends the links of a player who turns out to have left their group.
func (b *Bot) ReadLink(ctx context.Context, secret string) (chat.Visitor, error) {
	v, err := b.Links.ReadLink(ctx, secret)
	if m := (member{v.Group, v.User}); err == nil && b.hasLeft(ctx, m) {
		return chat.Visitor{Group: v.Group}, errors.Join(chat.ErrBadLink, b.noteLeaver(ctx, m))
	}
	return v, err
}

// hasLeft is false if the platform cannot say, so that the page outlasts its outages.
func (b *Bot) hasLeft(ctx context.Context, m member) bool {
	c, now := b.connections[m.group.Platform()], b.options.Now()
	if asked, _ := b.members.Get(m); c == nil || m.group.IsPersonal() || now.Sub(asked).Abs() < memberLife {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, pagePatience)
	defer cancel()
	left, err := c.adapter.HasLeft(ctx, m.group, m.user)
	if _, unasked := errors.AsType[*chat.BusyError](err); !left && !unasked {
		b.members.Add(m, now)
	}
	return left
}

// noteLeaver ends both ways by which somebody could go on playing from outside their group: the page, and a reminder's buttons.
func (b *Bot) noteLeaver(ctx context.Context, m member) error {
	b.members.Remove(m)
	return b.store.Update(ctx, m.group, func(tx *store.Tx) error { return errors.Join(tx.EndLinks(m.user), tx.DropReminder(m.user)) })
}
