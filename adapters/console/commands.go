package console

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
	"github.com/wordbot/wordbot/bot/text"
)

const maxNameLength = 80

// ownCommand is one that the console answers without the bot.
type ownCommand struct {
	name, argument, summary string
	run                     func(s *session, ctx context.Context, text string)
	// needsSlash leaves the bare name free to be a guess.
	needsSlash bool
}

func ownCommands() []ownCommand {
	return []ownCommand{
		{"press", "N|LABEL [TEXT]", "press a button; its number alone will do", (*session).press, false},
		{"as", "NAME", "go on as another player", (*session).changePlayer, false},
		{"in", "CHANNEL", "go on in another channel; the first is #channel", (*session).changeChannel, false},
		{"say", "TEXT", "write in the thread of the latest game", (*session).say, false},
		{"wait", "10s", "let timers run", (*session).wait, false},
		{"home", "", "show your Home page, as on Slack", (*session).home, true},
		{"invite", "", "add the bot to the group, which it welcomes once", (*session).invite, true},
		{"help", "", "show this", (*session).help, false},
		{"quit", "", "leave; so do Ctrl-D and Ctrl-C", (*session).quit, false},
	}
}

func (s *session) obey(ctx context.Context, line string) {
	name, text := chat.SplitCommand(line)
	if _, err := strconv.ParseUint(name, 10, 0); err == nil {
		name, text = "press", name+" "+text
	} else if name == "exit" {
		name = "quit"
	}
	for _, command := range ownCommands() {
		if command.name == name && (!command.needsSlash || strings.HasPrefix(line, "/")) {
			command.run(s, ctx, text)
			return
		}
	}
	if isCommand(line, s.handler.Commands()) {
		s.send(ctx, line)
	} else {
		s.ask(ctx, chat.Request{Source: chat.Messaged, Text: line})
	}
}

// isCommand reports whether a line starts with a slash, or with the name of
// one of the bot's commands or subcommands.
func isCommand(line string, table []chat.Command) bool {
	name, _ := chat.SplitCommand(line)
	return strings.HasPrefix(line, "/") || slices.ContainsFunc(table, func(c chat.Command) bool {
		return c.Name == name || isCommand(line, c.Subcommands)
	})
}

// refuse says what was wrong with a line, and shows a right one.
func (s *session) refuse(problem, example string) {
	s.screen.show(message{title: "console", blocks: []chat.Block{
		chat.Text{chat.Plain(problem + " For example: "), chat.Usage(example)},
	}})
}

func (s *session) press(ctx context.Context, typed string) {
	c, entry, found := s.screen.controls.find(typed, s.player, s.channel)
	example := "/press " + strconv.Itoa(c.number)
	switch {
	case !found:
		s.refuse("Give the number or the label of a button that has been shown.", "/press 1")
	case !c.visibleTo(s.player):
		s.refuse("That button was shown only to "+c.owner+". Change player to press it.", "/as "+c.owner)
	case c.form && entry == "":
		s.refuse("That button opens a form, so add what to enter in it.", example+" "+s.exampleEntry(c))
	case !c.form && entry != "":
		s.refuse("That button takes no text.", example)
	default:
		command, text := chat.SplitCommand(c.command + " " + entry)
		s.ask(ctx, chat.Request{Source: chat.Pressed, Channel: c.channel, Command: command, Text: text})
	}
}

// exampleEntry returns what a button's form starts with, or else the labels of its inputs.
func (s *session) exampleEntry(c control) string {
	switch form := lookup.Form(text.English(), s.handler.Commands(), c.command); {
	case c.filled != "":
		return strings.Join(strings.Fields(c.filled), " ")
	case form.Heading != "":
		return "<" + form.Heading + ">: <" + form.Label + ">"
	default:
		return "<" + form.Label + ">"
	}
}

func (s *session) changePlayer(_ context.Context, text string) {
	name := strings.TrimLeft(text, "@")
	if !isName(name) {
		s.refuse("Give a name of up to "+strconv.Itoa(maxNameLength)+" printable characters.", "/as ann")
		return
	}
	s.player = name
}

func (s *session) changeChannel(_ context.Context, text string) {
	name := strings.TrimLeft(text, "#")
	if !isName(name) || strings.Contains(name, " ") {
		s.refuse("Give a channel's name of up to "+strconv.Itoa(maxNameLength)+" printable characters, with no space.", "/in #deutsch")
		return
	}
	s.channel = platform.ID(name)
}

func (s *session) say(ctx context.Context, text string) {
	switch thread, _ := s.adapter.threads.Get(s.channel); {
	case text == "":
		s.refuse("Add what to say.", "/say cord")
	case thread == "":
		s.refuse("No game has opened a thread in this channel since the console started. With WORDBOT_THREAD_GUESSES set, those played in the open do.", "/play relay")
	default:
		s.ask(ctx, chat.Request{Source: chat.Said, Thread: thread, Text: text})
	}
}

func (s *session) wait(ctx context.Context, text string) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if err != nil || duration < 0 {
		s.refuse("Say how long to wait, in s, m or h.", "/wait 10s")
		return
	}
	resume := s.input.pause()
	defer resume()
	sleep.For(ctx, duration)
}

func (s *session) home(ctx context.Context, _ string) {
	s.ask(ctx, chat.Request{Source: chat.Visited, Direct: true})
}

func (s *session) invite(ctx context.Context, _ string) {
	s.handler.Notice(ctx, chat.Invited{Group: place.Group, Channel: s.channel})
}

func (s *session) help(ctx context.Context, _ string) {
	s.send(ctx, "/wordbot help")
	var table chat.Table
	for _, command := range ownCommands() {
		table.Rows = append(table.Rows, helpRow("/"+command.name+" "+command.argument, command.summary))
	}
	s.screen.show(message{title: "console", blocks: []chat.Block{table}})
}

func (s *session) quit(context.Context, string) { s.leaving = true }

func helpRow(usage, summary string) []chat.Text {
	return []chat.Text{{chat.Usage(strings.TrimSpace(usage))}, {chat.Plain(summary)}}
}

func greeting() message {
	return message{blocks: []chat.Block{
		chat.Heading("Wordbot. Try one of these:"),
		chat.Table{Rows: [][]chat.Text{
			helpRow("/ladder cold warm", "the shortest word ladder"),
			helpRow("/grid ABCE/SFCS/ADEE see", "a word traced on a board"),
			helpRow("/daily", "today's puzzles"),
			helpRow("/help", "everything else"),
		}},
		chat.Note{chat.Plain("Type a button's number to press it. Tab completes, and Ctrl-D leaves.")},
	}}
}
