package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// place is the console's one group, and the channel that it starts in.
var place = chat.Place{Group: platform.ID("group"), Channel: platform.ID("channel")}

// inChannel says where a message or the player is, unless that is the first channel.
func inChannel(channel chat.ID) string {
	if channel == "" || channel == place.Channel {
		return ""
	}
	return " in #" + channel.Native()
}

// FirstPlayer returns the player that a console starts as, for a link to the web page.
func FirstPlayer() chat.Visitor {
	return chat.Visitor{Group: place.Group, Channel: place.Channel, User: platform.ID("you")}
}

// session is one run of the console: it reads a line, answers it, and reads the next.
type session struct {
	adapter *Adapter
	screen  *screen
	handler chat.Handler
	input   input
	player  string
	channel chat.ID
	leaving bool
}

func (s *session) open() error {
	in, out := s.adapter.options.In, s.adapter.options.Out
	inFile, _ := in.(*os.File)
	outFile, _ := out.(*os.File)
	keyboard, hasKeyboard := terminalOf(inFile)
	if _, hasWindow := terminalOf(outFile); !hasKeyboard || !hasWindow {
		s.input = newScript(in)
		return nil
	}
	editor := newEditor(in, out, s.screen, s.completions)
	if err := editor.open(keyboard); err != nil {
		return err
	}
	s.input = editor
	s.screen.show(greeting())
	return nil
}

func (s *session) run(ctx context.Context) error {
	s.handler.Notice(ctx, chat.Connection{Platform: platform, Up: true})
	s.handler.Flush(ctx, platform)
	for !s.leaving && ctx.Err() == nil && s.screen.failure() == nil {
		line, err := s.readLine(ctx)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("reading the console's input: %w", err)
		}
		if line = strings.TrimSpace(line); line != "" && !isComment(line) {
			s.obey(ctx, line)
		}
		s.handler.Flush(ctx, platform)
	}
	return s.screen.failure()
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

// readLine takes the end of ctx for the end of the input.
func (s *session) readLine(ctx context.Context) (string, error) {
	type result struct {
		line string
		err  error
	}
	read := make(chan result, 1)
	go func() {
		line, err := s.input.readLine(s.player + inChannel(s.channel) + "> ")
		read <- result{line, err}
	}()
	select {
	case r := <-read:
		return r.line, r.err
	case <-ctx.Done():
		return "", io.EOF
	}
}

// ask hands the bot a request from the current player, and shows the answer. One that names no channel is from the current one.
func (s *session) ask(ctx context.Context, r chat.Request) {
	r.Event, r.Sent = s.adapter.newID(), s.adapter.options.Now()
	r.Group, r.Channel, r.User = place.Group, cmp.Or(r.Channel, s.channel), platform.ID(s.player)

	// The bot may post before Handle returns, but the reply comes first.
	release := s.screen.holdPosts()
	defer release()
	reply := saveFile(s.handler.Handle(context.WithoutCancel(ctx), r, allRights{}))
	answer := message{owner: s.player, channel: r.Channel, blocks: reply.Blocks, language: reply.Language}
	switch {
	case r.Source == chat.Said:
		answer = message{title: "reaction to " + s.player + ": " + reactionNames[reply.Reaction]}
	case r.Source == chat.Visited:
		answer.title = "home page of " + s.player
	case reply.Public:
		answer.title, answer.owner = "public, for "+s.player+inChannel(r.Channel), ""
	default:
		answer.title = "private to " + s.player + inChannel(r.Channel)
	}
	s.screen.show(answer)
}

func (s *session) send(ctx context.Context, line string) {
	command, text := chat.SplitCommand(line)
	s.ask(ctx, chat.Request{Source: chat.Typed, Command: command, Text: text})
}

var reactionNames = map[chat.Reaction]string{
	chat.NoReaction: "none",
	chat.Accepted:   "accepted",
	chat.Refused:    "refused",
	chat.Repeated:   "already played",
	chat.TooSoon:    "too soon",
}
