package bot

import (
	"context"
	"errors"
	"fmt"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Notice implements [chat.Handler].
func (b *Bot) Notice(ctx context.Context, event chat.Event) {
	// A removal is often the last thing heard before a connection ends.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commandDeadline+b.options.Leeway)
	defer cancel()
	var err error
	switch e := event.(type) {
	case chat.Connection:
		if c := b.connections[e.Platform]; c != nil {
			c.set(e.Up)
		}
		b.metrics.Connection(e.Platform, e.Up)
	case chat.Joined:
		err = b.setMembership(ctx, e.Group, true)
	case chat.Invited:
		err = b.welcome.Owe(ctx, e)
	case chat.Removed:
		err = b.setMembership(ctx, e.Group, false)
	case chat.Left:
		err = b.noteLeaver(ctx, member{e.Group, e.User})
	case chat.Roster:
		err = b.checkRoster(ctx, e)
	case chat.Receipt:
		err = b.commands.Outbox.NoteReceipt(ctx, e)
	case chat.ChannelDeleted:
		err = b.commands.Clubs.EndDeleted(ctx, e.Group, func(channel chat.ID) bool { return channel == e.Channel })
	case chat.ChannelList:
		err = b.commands.Clubs.EndDeleted(ctx, e.Group, e.Lacks)
	case chat.ChannelMoved:
		err = b.store.UpdateWithClubs(ctx, e.Group, func(tx *store.Tx) error { return tx.MoveChannel(e.From, e.To) })
	}
	if err != nil {
		b.options.Log.Error("an event could not be recorded", "event", fmt.Sprintf("%T", event), "error", err)
	}
}

// RecordEvent implements [chat.Handler].
func (b *Bot) RecordEvent(ctx context.Context, group chat.ID, id string) (isNew bool, err error) {
	err = b.store.Update(ctx, group, func(tx *store.Tx) (err error) {
		isNew, err = tx.RecordEvent(id, b.options.Now())
		return err
	})
	return isNew, err
}

// setMembership starts or stops the countdown to erasing a group.
func (b *Bot) setMembership(ctx context.Context, group chat.ID, member bool) error {
	b.options.Log.Info("membership changed", "group", group, "member", member)
	b.confirm(group, member)
	return b.store.UpdateWithClubs(ctx, group, func(tx *store.Tx) error {
		if member {
			return tx.MarkPresent(b.options.Now())
		}
		return errors.Join(tx.MarkRemoved(b.options.Now()), tx.EndAllLinks())
	})
}

// checkRoster catches up on the comings and goings that no event told of.
func (b *Bot) checkRoster(ctx context.Context, roster chat.Roster) error {
	known, err := b.store.Memberships(ctx, roster.Platform)
	if err != nil {
		return err
	}
	present := make(map[chat.ID]bool, len(roster.Groups))
	for _, group := range roster.Groups {
		present[group] = true
	}
	for _, m := range known {
		if m.Group.IsPersonal() || !roster.Covers(m.Group) {
			continue
		}
		if member := present[m.Group]; member != m.Removed {
			b.confirm(m.Group, member)
		} else if err := b.setMembership(ctx, m.Group, member); err != nil {
			return err
		}
	}
	_, err = b.eraseRemoved(ctx)
	return err
}

// confirm notes what a platform has just said of a group.
func (b *Bot) confirm(group chat.ID, member bool) {
	if member {
		b.confirmed.Delete(group)
	} else {
		b.confirmed.Store(group, true)
	}
}
