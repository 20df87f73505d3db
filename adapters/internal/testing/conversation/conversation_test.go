package conversation

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

// invitationCode is random whatever the seed.
var invitationCode = regexp.MustCompile(`join [A-Z2-7]{16}`)

const seed = "conversation"

func TestConversations(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			saved, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			want := strings.ReplaceAll(string(saved), "\r\n", "\n")
			k := newTalk(t, "")
			got := invitationCode.ReplaceAllString(k.replay(want), "join CODE")
			if strings.Contains(got, "[console]") {
				t.Errorf("the console could not follow a line:\n%s", got)
			} else if *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			onEveryTransport(t, file, k.steps)
		})
	}
}

// talk is a console and a bot that take turns with the test: the console works
// only between being handed a line and flushing after it.
type talk struct {
	*bot.Bot
	t        *testing.T
	console  *console.Adapter
	database string
	now      time.Time
	flushed  chan struct{}
	// language is that of the group, and lex its dictionary.
	language string
	lex      *lexicon.Lexicon
	// shown holds each reply and post, and pressed the command that each typed line pressed, if any.
	shown   []chat.Reply
	pressed map[int]chat.Request
	// steps holds the same with their requests, and the edits too.
	steps []step
	line  int
	// reword, if set, changes each line before it is typed.
	reword func(typed string) string
	// pressing makes the next request a press.
	pressing bool
}

// emptyDatabase is migrated once, since that takes longer than most conversations.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "wordbot-conversation-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "wordbot.db")
	b, err := bot.Open(context.Background(), bot.Options{Database: file, WordNet: folder, Scripted: true, Leeway: time.Minute, Seed: seed})
	if err == nil {
		err = b.Close()
	}
	content, readErr := os.ReadFile(file)
	return content, errors.Join(err, readErr)
})

func newTalk(t *testing.T, language string) *talk {
	return &talk{
		t: t, database: newDatabase(t), now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC), flushed: make(chan struct{}),
		language: language, lex: lexicon.English(), pressed: map[int]chat.Request{},
	}
}

func (k *talk) Handle(ctx context.Context, r chat.Request, rights chat.Rights) chat.Reply {
	if k.pressing {
		r.Source, k.pressing = chat.Pressed, false
	}
	if r.Source == chat.Pressed {
		k.pressed[k.line] = r
	}
	reply := k.Bot.Handle(ctx, r, rights)
	shown := reply
	shown.OpensForm = false // each adapter's own tests open the form, and a playback shows its button
	k.note(step{request: &r, channel: r.Channel, reply: shown})
	return reply
}

func (k *talk) note(s step) { k.shown, k.steps = append(k.shown, s.reply), append(k.steps, s) }

// watched is a console that notes what is posted.
type watched struct {
	*console.Adapter
	talk *talk
}

func (w watched) Post(ctx context.Context, at chat.Place, key string, post chat.Reply) (chat.MessageID, error) {
	w.talk.note(step{key: key, channel: at.Channel, reply: post})
	return w.Adapter.Post(ctx, at, key, post)
}

func (w watched) Edit(ctx context.Context, at chat.Place, id chat.MessageID, key string, post chat.Reply) error {
	w.talk.steps = append(w.talk.steps, step{key: key, channel: at.Channel, reply: post})
	return w.Adapter.Edit(ctx, at, id, key, post)
}

func (w watched) SendDirect(ctx context.Context, from chat.Place, user chat.ID, key string, direct chat.Reply) (chat.MessageID, error) {
	w.talk.note(step{key: key, reply: direct})
	return w.Adapter.SendDirect(ctx, from, user, key, direct)
}

func (k *talk) Flush(ctx context.Context, p chat.Platform) {
	k.Bot.Flush(ctx, p)
	k.flushed <- struct{}{}
}

func (k *talk) replay(transcript string) string {
	var out strings.Builder
	in, keyboard := io.Pipe()
	k.console = console.New(console.Options{In: in, Out: &out, Now: k.clock})
	k.open()
	stopped := make(chan error)
	go func() { stopped <- k.console.Run(k.t.Context(), k) }()
	<-k.flushed

	for line := range strings.Lines(transcript) {
		typed, isInput := strings.CutPrefix(strings.TrimSpace(line), "> ")
		if isInput || strings.HasPrefix(line, "# ") {
			out.WriteString(line)
		}
		if !isInput {
			continue
		}
		if duration, waits := strings.CutPrefix(typed, "wait "); waits {
			d, err := time.ParseDuration(duration)
			k.must(err)
			k.now, typed = k.now.Add(d), ""
		} else if typed == "restart" {
			k.must(k.Close())
			k.open()
			typed = ""
		}
		if k.line++; k.reword != nil {
			typed = k.reword(typed)
		}
		fmt.Fprintln(keyboard, os.Expand(typed, k.daily))
		<-k.flushed
	}
	k.must(keyboard.Close())
	k.must(<-stopped)
	k.must(k.Close())
	return out.String()
}

func (k *talk) clock() time.Time { return k.now }

func (k *talk) must(err error) {
	k.t.Helper()
	if err != nil {
		k.t.Fatal(err)
	}
}

func (k *talk) open() {
	var err error
	options := bot.Options{Database: k.database, WordNet: k.t.TempDir(), ThreadGuesses: true, Scripted: true, Leeway: time.Minute, Now: k.clock, Seed: seed, Lexicon: k.lex, Language: k.language}
	k.Bot, err = bot.Open(k.t.Context(), options, watched{k.console, k})
	k.must(err)
}

// daily returns a part of the live puzzles, which must be those of the first date.
func (k *talk) daily(part string) string {
	for day, err := range offline.Puzzles(k.t.Context(), k.lex, seed+"/console:group", k.now, 1) {
		k.must(err)
		var d struct {
			Ladder struct {
				From, To string
				Path     []string
			}
			Hunt, Theme struct {
				Board string
				Words []string
			}
		}
		encoded, err := json.Marshal(day)
		k.must(errors.Join(err, json.Unmarshal(encoded, &d)))
		if strings.Contains(part, "theme") || strings.Contains(part, "others") {
			return k.theme(d.Theme.Board, d.Theme.Words)[part]
		}
		words := d.Hunt.Words
		return map[string]string{
			"from": d.Ladder.From, "to": d.Ladder.To, "step": d.Ladder.Path[1], "par": strings.Join(d.Ladder.Path[1:], " "),
			"board": d.Hunt.Board, "longest": words[0], "some": strings.Join(words[len(words)/2:], " "), "words": strings.Join(words, " "),
		}[part]
	}
	return ""
}
