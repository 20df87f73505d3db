package console

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// message is one thing to show.
type message struct {
	title    string  // says who can see it
	owner    string  // the player who alone can, if any
	channel  chat.ID // empty for a direct message
	blocks   []chat.Block
	language string
}

// screen shows whole messages, one at a time. It is safe for concurrent use.
type screen struct {
	controls controls
	device   io.Writer
	now      func() time.Time

	mu      sync.Mutex
	out     io.Writer // the device, or a line editor in front of it
	holding bool
	held    []message
	err     error // of the first write that failed
}

func newScreen(device io.Writer, now func() time.Time) *screen {
	return &screen{device: device, out: device, now: now}
}

func (s *screen) writeThrough(out io.Writer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.out = out
}

func (s *screen) show(m message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.write(m)
}

// post is show for a message that nobody has just asked for.
func (s *screen) post(m message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.holding {
		s.held = append(s.held, m)
	} else {
		s.write(m)
	}
	return s.err
}

// holdPosts keeps posts back until release is called.
func (s *screen) holdPosts() (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holding = true
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, m := range s.held {
			s.write(m)
		}
		s.holding, s.held = false, nil
	}
}

func (s *screen) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

func (s *screen) write(m message) {
	if s.err != nil {
		return
	}
	r := renderer{style: styleOf(s.device), now: s.now(), language: text.In(m.language), number: func(c control) int {
		c.owner, c.channel = m.owner, m.channel
		return s.controls.number(c)
	}}
	text := r.blocks(m.blocks)
	if m.title != "" {
		text = r.paint(faint, "["+printable(m.title)+"]") + "\n" + text
	}
	if _, err := io.WriteString(s.out, text+"\n"); err != nil {
		s.err = fmt.Errorf("writing to the console: %w", err)
	}
}
