package bot

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// memberLife is how long a platform's word that a player is still in their group stands.
	memberLife = 10 * time.Second
	// memberPatience is how long a request waits for that word.
	memberPatience = 20 * time.Millisecond
	maxMembers     = 8192
)

type member struct{ group, user chat.ID }

// members holds when the platform was last asked about each player on the page.
type members = lru.Cache[member, time.Time]

func newMembers() *members {
	cache, _ := lru.New[member, time.Time](maxMembers) // fails only for a size below 1
	return cache
}

// ReadLink implements [chat.PageHost]. It ends the links of a player who turns out to have left their group,
// and refuses one to a club whose channel they cannot see.
func (b *Bot) ReadLink(ctx context.Context, secret string) (chat.Visitor, error) {
	v, err := b.Links.ReadLink(ctx, secret)
	if err == nil && b.hasLeft(ctx, member{v.Group.Home(), v.User}) {
		return chat.Visitor{Group: v.Group}, chat.ErrBadLink
	}
	if err != nil || !v.Group.IsClub() {
		return v, err
	}
	info, err := b.commands.Access.Channel(ctx, v.Group, v.User, v.Group.FirstChannel(), access.Recent)
	if err == nil && !info.Visible() {
		// The channel may have a new id.
		var state store.GroupState
		if state, err = b.store.Read(ctx, v.Group).State(); err == nil {
			info, err = b.commands.Access.Channel(ctx, v.Group, v.User, state.ClubChannel, access.Recent)
		}
	}
	if err == nil && !info.Visible() {
		return chat.Visitor{Group: v.Group.Home()}, chat.ErrBadLink
	}
	return v, err
}

// hasLeft is false if the platform cannot say, so that the page outlasts its outages. An answer
// that is slow to come holds up no move: it ends the player's links in time for a later request.
func (b *Bot) hasLeft(ctx context.Context, m member) bool {
	c, now := b.connections[m.group.Platform()], b.options.Now()
	if asked, _ := b.members.Get(m); c == nil || m.group.IsPersonal() || now.Sub(asked).Abs() < memberLife {
		return false
	}
	b.members.Add(m, now)
	answer := make(chan bool, 1)
	go func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commandDeadline)
		defer cancel()
		left, err := c.adapter.HasLeft(ctx, m.group, m.user)
		if _, unasked := errors.AsType[*chat.BusyError](err); unasked {
			b.members.Remove(m)
		}
		if left { // before the answer, so that a link that has been refused cannot work again
			b.Notice(ctx, chat.Left{Group: m.group, User: m.user})
		}
		answer <- left
	}()
	select {
	case left := <-answer:
		return left
	case <-time.After(memberPatience):
		return false
	}
}

// noteLeaver ends the ways by which somebody could go on playing from outside their group: the page, a reminder's buttons and their choice.
func (b *Bot) noteLeaver(ctx context.Context, m member) error {
	b.members.Remove(m)
	return b.store.UpdateWithClubs(ctx, m.group, func(tx *store.Tx) error {
		return errors.Join(tx.EndLinks(m.user), tx.DropReminder(m.user), tx.DropChoice(m.user))
	})
}
