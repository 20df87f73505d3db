package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

const platform chat.Platform = "test"

// rig is a bot on a real database, with a clock and a platform that the test controls.
type rig struct {
	testing.TB
	*Bot
	options  Options
	platform *stubPlatform
	nanos    atomic.Int64
	events   atomic.Int64
}

func newRig(t testing.TB, database, start string, adjust ...func(*Options)) *rig {
	t.Helper()
	r := &rig{TB: t, platform: &stubPlatform{}}
	r.nanos.Store(instant(t, start).UnixNano())
	r.options = Options{Database: database, Now: r.now, Seed: "seed", NoRateLimit: true, ThreadGuesses: true}
	for _, change := range adjust {
		change(&r.options)
	}
	r.open()
	t.Cleanup(func() { r.must(r.Close()) })
	return r
}

// friday is a rig on SQLite at noon UTC on a Friday.
func friday(t testing.TB, adjust ...func(*Options)) *rig {
	return newRig(t, storetest.SQLite(t), "2027-01-08 12:00", adjust...)
}

func instant(t testing.TB, text string) time.Time {
	t.Helper()
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) open() {
	var err error
	r.Bot, err = Open(r.Context(), r.options, r.platform)
	r.must(err)
}

func (r *rig) restart() {
	r.must(r.Close())
	r.open()
}

func (r *rig) now() time.Time { return time.Unix(0, r.nanos.Load()).UTC() }

// skip moves the clock as if the bot were down.
func (r *rig) skip(d time.Duration) { r.nanos.Add(int64(d)) }

// wait moves the clock and does the work that is then due.
func (r *rig) wait(d time.Duration) {
	r.Helper()
	r.skip(d)
	r.must(r.timer.Flush(r.Context(), platform))
}

func (r *rig) waitUntil(text string) { r.Helper(); r.wait(instant(r, text).Sub(r.now())) }

// player is somebody in a channel.
type player struct {
	rig                  *rig
	group, channel, user chat.ID
	name                 string
	admin                bool
	cannotPost           error
}

func (r *rig) player(name string) player {
	return player{rig: r, group: platform.ID("group"), channel: platform.ID("channel"), user: platform.ID(name), admin: name == "admin"}
}

func (p player) in(group string) player {
	p.group, p.channel = platform.ID(group), platform.ID(group+"-channel")
	return p
}

func (p player) IsAdmin(context.Context) (bool, error) { return p.admin, nil }

func (p player) CheckPosting(context.Context) error { return p.cannotPost }

func (p player) request(line string) chat.Request {
	r := chat.Request{Event: fmt.Sprint(p.rig.events.Add(1)), Group: p.group, Channel: p.channel, User: p.user, Name: p.name, Sent: p.rig.now()}
	r.Command, r.Text = chat.SplitCommand(line)
	return r
}

func (p player) send(r chat.Request) chat.Reply { return p.rig.Handle(p.rig.Context(), r, p) }

// types sends a command, lets its posts go out, and checks that the reply holds each wanted text.
func (p player) types(line string, want ...string) chat.Reply {
	p.rig.Helper()
	return p.finish(p.request(line), want)
}

func (p player) presses(on chat.Reply, label string, want ...string) {
	p.rig.Helper()
	r := p.request(button(p.rig, on, label).Command)
	r.Source = chat.Pressed
	p.finish(r, want)
}

func (p player) finish(r chat.Request, want []string) chat.Reply {
	p.rig.Helper()
	reply := p.send(r)
	if strings.Contains(textOf(reply), "went wrong") {
		p.rig.Fatalf("/%s %s failed inside the bot", r.Command, r.Text)
	}
	holds(p.rig, reply, want...)
	p.rig.wait(0)
	return reply
}

// day returns the group's last opened puzzles.
func (p player) day() puzzles {
	day, err := p.rig.store.Read(p.rig.Context(), p.group).LatestDay()
	p.rig.must(err)
	return p.rig.decode(day)
}

// puzzles is a day with its rounds decoded.
type puzzles struct {
	*store.Day
	Ladder puzzle.Ladder
	Hunt   puzzle.Hunt
}

func (r *rig) decode(day *store.Day) puzzles {
	decoded := puzzles{Day: day}
	r.must(errors.Join(json.Unmarshal(day.Puzzle("ladder"), &decoded.Ladder), json.Unmarshal(day.Puzzle("hunt"), &decoded.Hunt)))
	return decoded
}

// game returns the channel's last game.
func (p player) game() *store.Game {
	g, err := p.rig.store.Read(p.rig.Context(), p.group).LatestGame(p.channel)
	p.rig.must(err)
	return g
}

// solves plays the par ladder of the live day.
func (p player) solves(want ...string) {
	p.rig.Helper()
	p.types("/daily ladder")
	p.types("/guess "+strings.Join(p.day().Ladder.Par, " "), want...)
}

// unfilled is how a missing message or slot shows.
var unfilled = regexp.MustCompile(`\{[a-z][\w.:-]*\}`)

// holds checks a reply for texts. One that starts with ! must be absent.
func holds(t testing.TB, reply chat.Reply, want ...string) {
	t.Helper()
	if gap := unfilled.FindString(textOf(reply)); gap != "" {
		t.Fatalf("the catalogue or the view lacks %s in:\n%s", gap, textOf(reply))
	}
	for _, w := range want {
		if unwanted, absent := strings.CutPrefix(w, "!"); strings.Contains(textOf(reply), unwanted) == absent {
			t.Fatalf("want %q in:\n%s", w, textOf(reply))
		}
	}
}

func button(t testing.TB, reply chat.Reply, label string) chat.Button {
	t.Helper()
	for _, block := range reply.Blocks {
		buttons, _ := block.(chat.Buttons)
		if i := slices.IndexFunc(buttons, func(b chat.Button) bool { return strings.Contains(b.Label, label) }); i >= 0 {
			return buttons[i]
		}
	}
	t.Fatalf("no button %q in:\n%s", label, textOf(reply))
	return chat.Button{}
}

// textOf writes all that a reply shows, with its visibility first.
func textOf(reply chat.Reply) string {
	lines := []string{"(private)"}
	if reply.Public {
		lines[0] = "(public)"
	}
	for _, block := range reply.Blocks {
		switch b := block.(type) {
		case chat.Text:
			lines = append(lines, spanText(b))
		case chat.Note:
			lines = append(lines, spanText(chat.Text(b)))
		case chat.Table:
			for _, row := range b.Rows {
				lines = append(lines, spanText(row[0])+" | "+spanText(row[1]))
			}
		case chat.Ladder:
			var words []string
			for _, rung := range b.Rungs {
				words = append(words, rung.Word())
			}
			lines = append(lines, strings.Join(words, ">")+" "+b.Goal)
		default:
			lines = append(lines, fmt.Sprint(b))
		}
	}
	return strings.Join(lines, "\n")
}

func spanText(span chat.Span) string {
	switch s := span.(type) {
	case chat.Text:
		var text strings.Builder
		for _, inner := range s {
			text.WriteString(spanText(inner))
		}
		return text.String()
	case chat.Mention:
		return "@" + chat.ID(s).Native()
	case chat.Channel:
		return "#" + chat.ID(s).Native()
	case chat.Moment:
		return s.At.UTC().Format(time.DateTime)
	}
	return fmt.Sprint(span)
}

// stubPlatform keeps what is posted, and fails as it is told to.
type stubPlatform struct {
	mu                    sync.Mutex
	messages              []*message
	faults                []fault
	noHistory, dropsMarks bool
	run                   func(context.Context, chat.Handler) error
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

func (s *stubPlatform) Run(ctx context.Context, h chat.Handler) error { return s.run(ctx, h) }

func (s *stubPlatform) Post(_ context.Context, channel chat.ID, key string, reply chat.Reply) (chat.MessageID, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := fault{arrives: true}
	if len(s.faults) > 0 {
		f, s.faults = s.faults[0], s.faults[1:]
	}
	id := chat.MessageID(fmt.Sprint("message-", len(s.messages)))
	if f.arrives {
		s.messages = append(s.messages, &message{Reply: reply, id: id, channel: channel, key: key})
	}
	if f.err != nil {
		return "", f.err
	}
	return id, nil
}

func (s *stubPlatform) Edit(_ context.Context, _ chat.ID, id chat.MessageID, _ string, reply chat.Reply) error {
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

func (s *stubPlatform) Find(_ context.Context, channel chat.ID, key string, _ time.Time) (chat.MessageID, error) {
	if s.dropsMarks {
		return "", chat.ErrUnmarked
	}
	if s.noHistory {
		return "", chat.ErrNoHistory
	}
	for _, m := range s.posts(key) {
		if m.channel == channel && m.key == key {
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
