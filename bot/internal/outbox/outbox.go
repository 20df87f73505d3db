// Package outbox sends each of the bot's own messages once, whatever fails.
package outbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/metrics"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Message is one of the bot's own messages.
type Message struct {
	Group, Channel chat.ID
	// To, in place of Channel, is the user to whom it goes directly. Its record does not name them.
	To chat.ID
	// Name is unique in the group, and the same on each try.
	Name  string
	Game  string // the game that it belongs to, if any
	DueAt time.Time
	Reply chat.Reply
}

func (m Message) key() string { return string(m.Group) + "/" + m.Name }

func (m Message) in(channel chat.ID) chat.Place {
	return chat.Place{Group: m.Group.Home(), Channel: channel}
}

// Outbox is safe for concurrent use, but only the holder of a task's lease may
// send that task's messages.
type Outbox struct {
	Store    *store.Store
	Adapters map[chat.Platform]chat.Adapter
	Now      func() time.Time
	Metrics  *metrics.Metrics

	askers askers
}

// Send posts a message unless it has gone out already. It records the try first,
// and after a try whose outcome is unknown it looks before sending again. Where
// it may not look, it sends just once more and marks the record Blind, unless the message is direct.
func (o *Outbox) Send(ctx context.Context, m Message) (store.Post, error) {
	earlier, err := o.Store.Read(ctx, m.Group).Post(m.Name)
	if err != nil {
		return store.Post{}, err
	}
	post := store.Post{Name: m.Name, Game: m.Game, Channel: m.Channel, TriedAt: o.Now()}
	if earlier != nil {
		if earlier.Sent {
			return *earlier, nil
		}
		id, err := o.find(ctx, m, *earlier)
		_, channelLost := errors.AsType[*chat.ChannelError](err)
		post.Blind = errors.Is(err, chat.ErrNoHistory)
		switch {
		case id != "" || post.Blind && (earlier.Blind || m.To != ""):
			return o.recordSent(ctx, m, *earlier, id)
		case err != nil && !post.Blind && !channelLost:
			return post, fmt.Errorf("look for a post: %w", err)
		}
		if err != nil { // the earlier try may still have gone out
			post.TriedAt = earlier.TriedAt
		}
	}

	if m.Reply, err = o.named(ctx, m); err != nil {
		return post, err
	}
	if err := o.save(ctx, m, &post); err != nil {
		return post, err
	}
	id, err := o.post(ctx, m)
	if err == nil {
		return o.recordSent(ctx, m, post, id)
	}
	_, busy := errors.AsType[*chat.BusyError](err)
	if !busy {
		o.Metrics.PostFailed(m.Group.Platform())
	}
	if _, refused := errors.AsType[*chat.ChannelError](err); busy || refused {
		err = errors.Join(err, o.save(ctx, m, earlier))
	}
	return post, err
}

func (o *Outbox) find(ctx context.Context, m Message, tried store.Post) (chat.MessageID, error) {
	if tried.Message != "" {
		return tried.Message, nil
	}
	at, since := m.in(tried.Channel), tried.TriedAt
	if m.To != "" {
		return o.adapter(m).FindDirect(ctx, at, m.To, m.key(), since)
	}
	return o.adapter(m).Find(ctx, at, m.key(), since)
}

func (o *Outbox) post(ctx context.Context, m Message) (chat.MessageID, error) {
	if m.To != "" {
		return o.adapter(m).SendDirect(ctx, m.in(""), m.To, m.key(), m.Reply)
	}
	return o.adapter(m).Post(ctx, m.in(m.Channel), m.key(), m.Reply)
}

func (o *Outbox) named(ctx context.Context, m Message) (chat.Reply, error) {
	return names.Fill(o.Store.Read(ctx, m.Group), m.Reply, names.Asker{})
}

func (o *Outbox) recordSent(ctx context.Context, m Message, post store.Post, id chat.MessageID) (store.Post, error) {
	o.Metrics.PostSent(m.Group.Platform(), o.Now().Sub(m.DueAt))
	post.Sent, post.Message = true, id
	return post, o.save(ctx, m, &post)
}

// save stores a message's record, or with nil drops it. It is never turned away, since the message may be out.
func (o *Outbox) save(ctx context.Context, m Message, post *store.Post) error {
	return o.Store.Update(fair.WithoutMaxWait(ctx), m.Group, func(tx *store.Tx) error {
		if post == nil {
			return tx.DropPost(m.Name)
		}
		return tx.SavePost(*post)
	})
}

// Edit replaces a message that [Outbox.Send] has sent. It returns
// [chat.ErrMessageGone] if there is no such message.
func (o *Outbox) Edit(ctx context.Context, m Message) error {
	post, err := o.Store.Read(ctx, m.Group).Post(m.Name)
	if err != nil {
		return err
	}
	if post == nil || post.Message == "" {
		return chat.ErrMessageGone
	}
	if m.Reply, err = o.named(ctx, m); err != nil {
		return err
	}
	return o.adapter(m).Edit(ctx, m.in(post.Channel), post.Message, m.key(), m.Reply)
}

// Show sends a message, or edits it if it has gone out. One that somebody has deleted stays so.
func (o *Outbox) Show(ctx context.Context, m Message) error {
	earlier, err := o.Store.Read(ctx, m.Group).Post(m.Name)
	if err == nil && (earlier == nil || !earlier.Sent) {
		_, err = o.Send(ctx, m)
	}
	// What an earlier try posted may be out of date.
	if err == nil && earlier != nil {
		err = o.Edit(ctx, m)
	}
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

// OpenThread opens a thread under a sent message, unless its id was never learnt.
func (o *Outbox) OpenThread(ctx context.Context, at chat.Place, id chat.MessageID, title string) error {
	if id == "" {
		return nil
	}
	return o.Adapters[at.Group.Platform()].OpenThread(ctx, onPlatform(at), id, title)
}

// CountAfter is [chat.Adapter.CountAfter].
func (o *Outbox) CountAfter(ctx context.Context, at chat.Place, id chat.MessageID, limit int) (int, error) {
	return o.Adapters[at.Group.Platform()].CountAfter(ctx, onPlatform(at), id, limit)
}

// ThreadsRefuseCommands reports whether a connected platform has threads in which commands do not work.
func (o *Outbox) ThreadsRefuseCommands(p chat.Platform) bool {
	return o.Adapters[p] != nil && !o.Adapters[p].CommandsInThreads()
}

// DropsMarks reports whether a connected platform is known to drop the mark by which a post is found.
func (o *Outbox) DropsMarks(p chat.Platform) bool {
	return o.Adapters[p] != nil && o.Adapters[p].DropsMarks()
}

func (o *Outbox) adapter(m Message) chat.Adapter { return o.Adapters[m.Group.Platform()] }

// onPlatform returns a place as its platform knows it.
func onPlatform(at chat.Place) chat.Place {
	return chat.Place{Group: at.Group.Home(), Channel: at.Channel}
}
