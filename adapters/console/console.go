// Package console is the bot in a terminal or a pipe: one group with any
// channels, in which everyone is an admin. It can do all that a chat platform
// can, so it serves both as a demonstration and as a test rig.
//
// Each line is a command, with or without its slash, or else a guess. Blank
// lines, and those that start with #, are skipped. The console has these
// commands of its own:
//
//	/as NAME                 go on as the player console:NAME
//	/in CHANNEL              go on in another channel; the first is #channel
//	/press N|LABEL [TEXT]    press a button, with TEXT for its form; N alone will do
//	/say TEXT                write in the thread of the latest game
//	/wait DURATION           let timers run
//	/home                    show the player's Home page; it needs its slash
//	/invite                  add the bot to the group; it needs its slash
//	/help
//	/quit
package console

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	platform chat.Platform = "console"
	// rememberedPosts is how far back Find can see.
	rememberedPosts = 256
	// rememberedThreads is in how many channels /say can write.
	rememberedThreads = 64
)

// Options configures an [Adapter]. Every field is required.
type Options struct {
	// In and Out get line editing if both are terminals.
	In  io.Reader
	Out io.Writer
	// Now dates requests. Times are shown in its location.
	Now func() time.Time
}

// Adapter is a [chat.Adapter].
type Adapter struct {
	options Options
	screen  *screen
	posts   *lru.Cache[string, chat.MessageID]  // by key
	threads *lru.Cache[chat.ID, chat.MessageID] // the latest that was opened in each channel

	// Ids outlive the process in the bot's database, so each run has its own.
	run    string
	serial atomic.Int64
}

// New returns a console that has yet to read or write anything.
func New(o Options) *Adapter {
	posts, _ := lru.New[string, chat.MessageID](rememberedPosts) // fails only for a size below 1
	threads, _ := lru.New[chat.ID, chat.MessageID](rememberedThreads)
	return &Adapter{options: o, screen: newScreen(o.Out, o.Now), posts: posts, threads: threads, run: rand.Text()}
}

// Platform returns "console".
func (*Adapter) Platform() chat.Platform { return platform }

// Run answers lines until the input ends, the user leaves or ctx ends, and then
// returns nil. A read that ctx interrupts goes on waiting in the background.
func (a *Adapter) Run(ctx context.Context, h chat.Handler) error {
	s := &session{adapter: a, screen: a.screen, handler: h, player: FirstPlayer().User.Native(), channel: place.Channel}
	if err := s.open(); err != nil {
		return fmt.Errorf("setting up the terminal: %w", err)
	}
	defer s.input.close()
	return s.run(ctx)
}

// Post shows a message, after the reply to the line in hand if there is one.
func (a *Adapter) Post(_ context.Context, at chat.Place, key string, post chat.Reply) (chat.MessageID, error) {
	title := "post" + inChannel(at.Channel)
	if post.Ping != "" {
		title += ", pinging @" + post.Ping.Native()
	}
	if err := a.screen.post(message{title: title, channel: at.Channel, blocks: post.Blocks, language: post.Language}); err != nil {
		return "", err
	}
	return a.remember(key), nil
}

func (a *Adapter) remember(key string) chat.MessageID {
	id := chat.MessageID(a.newID())
	a.posts.Add(key, id)
	return id
}

// Edit shows the new form of a message, which may be from an earlier run.
func (a *Adapter) Edit(_ context.Context, at chat.Place, _ chat.MessageID, _ string, post chat.Reply) error {
	return a.screen.post(message{title: "post" + inChannel(at.Channel) + ", edited", channel: at.Channel, blocks: post.Blocks, language: post.Language})
}

// SendDirect shows a message whose buttons only that player can press.
func (a *Adapter) SendDirect(ctx context.Context, from chat.Place, user chat.ID, key string, direct chat.Reply) (chat.MessageID, error) {
	if err := a.Tell(ctx, from, user, direct); err != nil {
		return "", err
	}
	return a.remember(key), nil
}

// Tell shows a direct message.
func (a *Adapter) Tell(_ context.Context, _ chat.Place, user chat.ID, direct chat.Reply) error {
	return a.screen.post(message{title: "direct message to " + user.Native(), owner: user.Native(), blocks: direct.Blocks, language: direct.Language})
}

// FindDirect is Find.
func (a *Adapter) FindDirect(ctx context.Context, from chat.Place, _ chat.ID, key string, since time.Time) (chat.MessageID, error) {
	return a.Find(ctx, from, key, since)
}

// CountAfter is 0, since an edit shows its message again.
func (*Adapter) CountAfter(context.Context, chat.Place, chat.MessageID, int) (int, error) {
	return 0, nil
}

// HasLeft is false: nobody leaves the console's group.
func (*Adapter) HasLeft(context.Context, chat.ID, chat.ID) (bool, error) { return false, nil }

// Find knows the recent posts of this run. Those of an earlier one are not on
// the screen, and are worth showing again.
func (a *Adapter) Find(_ context.Context, _ chat.Place, key string, _ time.Time) (chat.MessageID, error) {
	id, _ := a.posts.Get(key)
	return id, nil
}

// DropsMarks is false: posts are found in memory.
func (*Adapter) DropsMarks() bool { return false }

// Names returns none, since a player's id is their name.
func (*Adapter) Names(context.Context, chat.Place, []chat.ID) map[chat.ID]string { return nil }

// OpenThread makes a message's thread the one that /say writes in.
func (a *Adapter) OpenThread(_ context.Context, at chat.Place, head chat.MessageID, _ string) error {
	a.threads.Add(at.Channel, head)
	return nil
}

// CommandsInThreads is true: the console takes a command at any time.
func (*Adapter) CommandsInThreads() bool { return true }

func (a *Adapter) newID() string { return fmt.Sprintf("%s-%d", a.run, a.serial.Add(1)) }
