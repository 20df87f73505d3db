package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// stubPlatform keeps what is posted, and fails as it is told to.
type stubPlatform struct {
	mu                    sync.Mutex
	messages              []*message
	faults                []fault
	noHistory, dropsMarks bool
	// private holds the members of each private channel. While unsure is set, the platform cannot say.
	private map[chat.ID][]chat.ID
	unsure  bool
	leaver  chat.ID
	run     func(context.Context, chat.Handler) error
}

type message struct {
	chat.Reply
	id      chat.MessageID
	channel chat.ID
	key     string
	edits   int
}

// fault is what happens to one post.
type fault struct {
	err     error
	arrives bool
}

func (*stubPlatform) Platform() chat.Platform { return platform }

func (s *stubPlatform) DropsMarks() bool { return s.dropsMarks }

func (*stubPlatform) OpenThread(context.Context, chat.Place, chat.MessageID, string) error {
	return nil
}

func (*stubPlatform) CommandsInThreads() bool { return true }

func (*stubPlatform) Names(context.Context, chat.Place, []chat.ID) map[chat.ID]string { return nil }

// SendDirect keeps a message under "direct/", its user's name and its key.
func (s *stubPlatform) SendDirect(ctx context.Context, from chat.Place, user chat.ID, key string, reply chat.Reply) (chat.MessageID, error) {
	return s.Post(ctx, chat.Place{Group: from.Group, Channel: user}, "direct/"+user.Native()+"/"+key, reply)
}

func (s *stubPlatform) FindDirect(ctx context.Context, _ chat.Place, user chat.ID, key string, since time.Time) (chat.MessageID, error) {
	return s.Find(ctx, chat.Place{Channel: user}, "direct/"+user.Native()+"/"+key, since)
}

// Tell keeps a message under "told/" and its user's name.
func (s *stubPlatform) Tell(ctx context.Context, _ chat.Place, user chat.ID, reply chat.Reply) error {
	_, err := s.Post(ctx, chat.Place{Channel: user}, "told/"+user.Native(), reply)
	return err
}

// HasLeft names its leaver once, as a platform does that then cannot say.
func (s *stubPlatform) HasLeft(_ context.Context, _, user chat.ID) (bool, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if user != s.leaver {
		return false, nil
	}
	s.leaver = ""
	return true, nil
}

func (s *stubPlatform) CountAfter(_ context.Context, at chat.Place, id chat.MessageID, _ int) (count int, _ error) {
	if s.noHistory {
		return 0, chat.ErrNoHistory
	}
	for _, m := range slices.Backward(s.posts("")) {
		if m.id == id {
			break
		} else if m.channel == at.Channel {
			count++
		}
	}
	return count, nil
}

func (s *stubPlatform) Run(ctx context.Context, h chat.Handler) error { return s.run(ctx, h) }

func (s *stubPlatform) Post(_ context.Context, at chat.Place, key string, reply chat.Reply) (chat.MessageID, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := fault{arrives: true}
	if len(s.faults) > 0 {
		f, s.faults = s.faults[0], s.faults[1:]
	}
	id := chat.MessageID(fmt.Sprint("message-", len(s.messages)))
	if f.arrives {
		s.messages = append(s.messages, &message{Reply: reply, id: id, channel: at.Channel, key: key})
	}
	if f.err != nil {
		return "", f.err
	}
	return id, nil
}

func (s *stubPlatform) Edit(_ context.Context, _ chat.Place, id chat.MessageID, _ string, reply chat.Reply) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.messages, func(m *message) bool { return m.id == id })
	if i < 0 {
		return chat.ErrMessageGone
	}
	s.messages[i].Reply = reply
	s.messages[i].edits++
	return nil
}

func (s *stubPlatform) Find(_ context.Context, at chat.Place, key string, _ time.Time) (chat.MessageID, error) {
	if s.dropsMarks {
		return "", chat.ErrUnmarked
	}
	if s.noHistory {
		return "", chat.ErrNoHistory
	}
	for _, m := range s.posts(key) {
		if m.channel == at.Channel && m.key == key {
			return m.id, nil
		}
	}
	return "", nil
}

// posts returns the messages whose key holds part.
func (s *stubPlatform) posts(part string) []message {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []message
	for _, m := range s.messages {
		if strings.Contains(m.key, part) {
			found = append(found, *m)
		}
	}
	return found
}

// posted checks how many messages have part in their key, and returns the last.
func (r *rig) posted(part string, count int) message {
	r.Helper()
	posts := r.platform.posts(part)
	if len(posts) != count {
		r.Fatalf("at %v there are %d posts of %q, want %d", r.now(), len(posts), part, count)
	}
	if count == 0 {
		return message{}
	}
	return posts[count-1]
}
