package outbox

import (
	"context"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
)

// Tell shows a user why a post that they asked for is not coming. It tries once, and passes over an erased user.
func (o *Outbox) Tell(ctx context.Context, at chat.Place, user chat.ID, why chat.Reply) error {
	if user.Platform() != at.Group.Platform() {
		return nil
	}
	return o.Adapters[at.Group.Platform()].Tell(ctx, onPlatform(at), user, why)
}

// Asker is an admin who has asked for the daily post, and where they did.
type Asker struct{ User, Channel chat.ID }

// askers is only in memory, since a post that is asked for is nearly always tried by the same process.
type askers struct {
	mu      sync.Mutex
	byGroup map[chat.ID]Asker
}

// NoteAsker remembers who is waiting for a group's daily post.
func (o *Outbox) NoteAsker(group chat.ID, a Asker) {
	o.askers.mu.Lock()
	defer o.askers.mu.Unlock()
	if o.askers.byGroup == nil {
		o.askers.byGroup = map[chat.ID]Asker{}
	}
	o.askers.byGroup[group] = a
}

// TakeAsker returns and forgets who was waiting for a group's daily post, or the zero Asker.
func (o *Outbox) TakeAsker(group chat.ID) Asker {
	o.askers.mu.Lock()
	defer o.askers.mu.Unlock()
	defer delete(o.askers.byGroup, group)
	return o.askers.byGroup[group]
}
