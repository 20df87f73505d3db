package console_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot/chat"
)

var (
	_ chat.Adapter = (*console.Adapter)(nil)
)

func noon() time.Time { return time.Date(2027, 1, 4, 12, 0, 0, 0, time.FixedZone("CET", 3600)) }

func sentence(s string) chat.Text { return chat.Text{chat.Plain(s)} }

// parrot is a bot that repeats what it is asked, but for /daily and /play.
type parrot struct {
	chat.Handler
	adapter  *console.Adapter
	requests []chat.Request
	events   []chat.Event
	due      bool
	head     chat.MessageID
	place    chat.Place // of the latest /play
}

func (*parrot) Commands() []chat.Command {
	table := []chat.Command{{Name: "guess", Form: chat.Form{Label: "Your words"}}, {Name: "wordbot", Subcommands: []chat.Command{{Name: "hint"}}}}
	table = append(table, chat.Command{Name: "theme", Form: chat.Form{Heading: "Title", Label: "Words"}})
	for name := range strings.FieldsSeq("daily play ladder grid go hi next") {
		table = append(table, chat.Command{Name: name})
	}
	return table
}

func (p *parrot) Notice(_ context.Context, e chat.Event) { p.events = append(p.events, e) }

func (p *parrot) Handle(ctx context.Context, r chat.Request, rights chat.Rights) chat.Reply {
	p.requests = append(p.requests, r)
	if admin, err := rights.IsAdmin(ctx); !admin || err != nil || rights.CheckPosting(ctx) != nil {
		return chat.Private(sentence("no rights"))
	}
	switch {
	case r.Source == chat.Said && r.Thread == p.head:
		return chat.Reply{Reaction: chat.Accepted}
	case r.Command == "daily":
		return chat.Private(chat.Buttons{
			{Label: "Guess", Action: chat.Action{Command: "guess #1"}, Form: true},
			{Label: "Give up", Action: chat.Action{Command: "wordbot giveup"}},
			{Label: "Give", Action: chat.Action{Command: "give"}},
			{Label: "Next ›", Action: chat.Action{Command: "page", Text: r.Text}},
		})
	case r.Command == "theme" && r.Source == chat.Typed:
		return chat.Private(chat.Buttons{{Label: "Write", Action: chat.Action{Command: "theme"}, Form: true, Filled: r.Text}})
	case r.Command == "play":
		p.due, p.place.Channel = true, r.Channel
		_ = p.adapter.Edit(ctx, p.place, "from an earlier run", "old", chat.Public(sentence("scores")))
		return chat.Public(sentence("starting"))
	}
	return chat.Private(sentence(fmt.Sprintf("%s %d %s(%s)", r.User, r.Source, r.Command, r.Text)))
}

func (p *parrot) Flush(ctx context.Context, _ chat.Platform) {
	if p.due {
		p.due = false
		p.head, _ = p.adapter.Post(ctx, p.place, "start", chat.Public(
			chat.Choice{Prompt: "Join:", Options: []chat.Option{{Label: "Relay", Action: chat.Action{Command: "join relay"}}}},
		))
		_ = p.adapter.OpenThread(ctx, p.place, p.head, "Relay")
	}
}

func TestChannels(t *testing.T) {
	p, out := converse(t, "in #deutsch\nplay\nsay cord\nin channel\nsay cord\npress Relay\n1\nin\nin a b\nladder")
	var got []string
	for _, r := range p.requests {
		got = append(got, r.Command+" "+r.Channel.Native())
	}
	if diff := cmp.Diff([]string{"play deutsch", " deutsch", "join deutsch", "ladder channel"}, got); diff != "" {
		t.Error(diff)
	}
	for title, want := range map[string]int{"[public, for you in #deutsch]": 1, "[post in #deutsch]": 1, "[post in #deutsch, edited]": 1, "[console]": 4} {
		if strings.Count(out, title) != want {
			t.Errorf("want %d of %s in:\n%s", want, title, out)
		}
	}
}

func TestFormWithAHeading(t *testing.T) {
	for input, want := range map[string]string{
		"theme\n1":                "/press 1 <Title>: <Words>",
		"theme Pets: cat dgo\n1":  "/press 1 Pets: cat dgo",
		"theme\n1 Pets: cat, dog": "theme(Pets: cat, dog)",
	} {
		if _, out := converse(t, input); !strings.Contains(out, want) {
			t.Errorf("%q: want %q in:\n%s", input, want, out)
		}
	}
}

func newParrot(in io.Reader, out io.Writer) *parrot {
	return &parrot{place: chat.Place{Channel: console.FirstPlayer().Channel}, adapter: console.New(console.Options{In: in, Out: out, Now: noon})}
}

func (p *parrot) run(ctx context.Context) error { return p.adapter.Run(ctx, p) }

func converse(t *testing.T, input string) (*parrot, string) {
	t.Helper()
	var out strings.Builder
	p := newParrot(strings.NewReader(input), &out)
	if err := p.run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return p, out.String()
}

func TestConversations(t *testing.T) {
	const daily = "[private to you]\n[1] Guess ___  [2] Give up  [3] Give  [4] Next ›\n\n"
	const play = "[public, for you]\nstarting\n\n[post, edited]\nscores\n\n[post]\nJoin:  [1] Relay\n\n"
	echo := func(user, request string) string {
		return fmt.Sprintf("[private to %s]\nconsole:%[1]s %s\n\n", user, request)
	}
	refusal := func(text string) string { return "[console]\n" + text + "\n\n" }
	ladder := echo("you", "0 ladder(hit cog)")
	for name, c := range map[string]struct{ input, want string }{
		"nothing":             {"", ""},
		"slash is optional":   {"/ladder hit cog\nLADDER hit cog", ladder + ladder},
		"comments and blanks": {"# a script\n\n  \nladder hit cog\n", ladder},
		"from Notepad":        {"\ufeffladder hit cog\r\n", ladder},
		"bare CR":             {"ladder hit cog\rladder hit cog\r", ladder + ladder},
		"UTF-16":              {"\xff\xfeg\x00o\x00\r\x00\n\x00", echo("you", "0 go()")},
		"bare words":          {"Hear, line", echo("you", "4 (Hear, line)")},
		"bare subcommand":     {"Hint", echo("you", "0 hint()")},
		"unknown command":     {"/hear", echo("you", "0 hear()")},
		"home needs a slash":  {"home\n/home", echo("you", "4 (home)") + "[home page of you]\nconsole:you 5 ()\n\n"},
		"quit":                {"/quit\nladder hit cog", ""},
		"another player":      {"/as @Ann\nhi", echo("Ann", "0 hi()")},
		"no name":             {"/as\nhi", refusal("Give a name of up to 80 printable characters. For example: `/as ann`") + echo("you", "0 hi()")},
		"bare number":         {"daily\n2", daily + echo("you", "1 wordbot(giveup)")},
		"longest label":       {"daily\n/press give UP", daily + echo("you", "1 wordbot(giveup)")},
		"form by label":       {"daily\n/press guess cord card", daily + echo("you", "1 guess(#1 cord card)")},
		"form by number":      {"daily\n1 cord", daily + echo("you", "1 guess(#1 cord)")},
		"empty form":          {"daily\n1", daily + refusal("That button opens a form, so add what to enter in it. For example: `/press 1 <Your words>`")},
		"text without a form": {"daily\n3 cord", daily + refusal("That button takes no text. For example: `/press 3`")},
		"no such button":      {"7", refusal("Give the number or the label of a button that has been shown. For example: `/press 1`")},
		"private button":      {"daily\n/as ann\n2", daily + refusal("That button was shown only to you. Change player to press it. For example: `/as you`")},
		"public option":       {"play\n/as ann\n/press relay", play + echo("ann", "1 join(relay)")},
		"older buttons": {"daily a\ndaily b\n/press next\n4", daily + strings.Replace(daily, "[4]", "[5]", 1) +
			echo("you", "1 page(b)") + echo("you", "1 page(a)")},
		"thread":   {"play\n/say cord", play + "[reaction to you: accepted]\n\n"},
		"bad wait": {"/wait soon", refusal("Say how long to wait, in s, m or h. For example: `/wait 10s`")},
	} {
		t.Run(name, func(t *testing.T) {
			if _, got := converse(t, c.input); got != c.want {
				t.Error(cmp.Diff(c.want, got))
			}
		})
	}
}

func TestIDsDifferBetweenRuns(t *testing.T) {
	seen := map[string]bool{}
	for range 2 {
		p, _ := converse(t, "play\nhi")
		seen[p.requests[0].Event], seen[p.requests[1].Event], seen[string(p.head)] = true, true, true
		if !p.requests[0].Sent.Equal(noon()) || !cmp.Equal(p.events, []chat.Event{chat.Connection{Platform: "console", Up: true}}) {
			t.Errorf("got %+v after %+v", p.requests[0], p.events)
		}
		for key, want := range map[string]chat.MessageID{"start": p.head, "other": ""} {
			if got, err := p.adapter.Find(t.Context(), p.place, key, noon()); got != want || err != nil {
				t.Errorf("finding %s gave %q, %v", key, got, err)
			}
		}
	}
	if len(seen) != 6 {
		t.Errorf("some ids were used twice: %v", seen)
	}
}

func TestEndlessLineIsOneRequestThatIsStillTooLong(t *testing.T) {
	p, _ := converse(t, "grid "+strings.Repeat("가", 1<<18)+"\nnext")
	if len(p.requests) != 2 || p.requests[1].Command != "next" {
		t.Fatalf("got %d requests", len(p.requests))
	}
	if n := utf8.RuneCountInString(p.requests[0].Text); n <= chat.MaxText || n > 10*chat.MaxText {
		t.Errorf("the text has %d characters", n)
	}
}

func TestPostsShowDuringAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := newParrot(strings.NewReader("/wait 10\n/wait 1m\nhi"), &out)
		start := time.Now()
		time.AfterFunc(time.Minute, func() { _, _ = p.adapter.Post(t.Context(), p.place, "", chat.Public(sentence("time is up"))) })
		if err := p.run(t.Context()); err != nil || time.Since(start) != 70*time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
		if !strings.HasPrefix(out.String(), "[post]\ntime is up\n\n[private") {
			t.Errorf("got %q", out.String())
		}
	})
}

func TestRunEndsWithItsContext(t *testing.T) {
	for _, typed := range []string{"", "/wait 1h\nhi\n"} {
		synctest.Test(t, func(t *testing.T) {
			idle, keyboard := io.Pipe()
			defer keyboard.Close()
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			p, start := newParrot(io.MultiReader(strings.NewReader(typed), idle), io.Discard), time.Now()
			if err := p.run(ctx); err != nil || time.Since(start) != time.Second || len(p.requests) > 0 {
				t.Errorf("after %q: got %v and %v after %v", typed, err, p.requests, time.Since(start))
			}
		})
	}
}

func TestBrokenStreamsAreReported(t *testing.T) {
	if err := newParrot(iotest.ErrReader(iotest.ErrTimeout), io.Discard).run(t.Context()); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("reading gave %v", err)
	}
	reader, closed := io.Pipe()
	reader.Close()
	p := newParrot(strings.NewReader("one\ntwo"), closed)
	if err := p.run(t.Context()); !errors.Is(err, io.ErrClosedPipe) || len(p.requests) != 1 {
		t.Errorf("writing gave %v after %d requests", err, len(p.requests))
	}
}

func isUnsafe(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func FuzzLines(f *testing.F) {
	for _, seed := range []string{"hi \x1b[2J\a\u009b\u202e\x9b", "/as \x1b]0;x\a\nhi", "daily\n/press ›\n1 a\rb", "play\nsay \x00", "help\nsay x\npress"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			var out strings.Builder
			err := newParrot(strings.NewReader(input), &out).run(ctx)
			if err != nil || strings.ContainsFunc(out.String(), isUnsafe) || !utf8.ValidString(out.String()) {
				t.Errorf("got %q, %v", out.String(), err)
			}
		})
	})
}
