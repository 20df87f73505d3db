package console

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/bot/chat"
)

// completions returns the lines that the start of one may become.
func (s *session) completions(start string) []string {
	commands := s.handler.Commands()
	name, rest, named := strings.Cut(strings.TrimLeft(start, " /"), " ")
	if !named {
		names := commandNames(commands)
		for _, own := range ownCommands() {
			names = append(names, own.name)
		}
		return offer(start, name, startingWith(name, names))
	}
	if strings.EqualFold(name, "press") {
		return offer(start, rest, startingWith(rest, s.screen.controls.labels(s.player, s.channel)))
	}
	command := lookup.Command(commands, name)
	question := chat.Completion{Command: command.Name, Text: rest}
	if len(command.Subcommands) > 0 {
		if name, question.Text, named = strings.Cut(rest, " "); !named {
			return offer(start, name, startingWith(name, commandNames(command.Subcommands)))
		}
		command = lookup.Command(command.Subcommands, name)
		question.Subcommand = command.Name
	}
	if command.Argument == nil || !command.Argument.Completes {
		return nil
	}
	question.Language = s.handler.LanguageOf(context.Background(), chat.Place{Group: place.Group, Channel: s.channel})
	return offer(start, question.Text, s.handler.Complete(question))
}

func commandNames(commands []chat.Command) []string {
	names := make([]string, len(commands))
	for i, command := range commands {
		names[i] = command.Name
	}
	return names
}

func startingWith(typed string, choices []string) []string {
	return slices.DeleteFunc(choices, func(choice string) bool {
		return !strings.HasPrefix(strings.ToLower(choice), strings.ToLower(typed))
	})
}

// offer puts each choice in place of the typed text that ends a line.
func offer(line, typed string, choices []string) []string {
	lines := make([]string, len(choices))
	for i, choice := range choices {
		lines[i] = strings.TrimSuffix(line, typed) + printable(choice)
	}
	return lines
}

// complete extends the start of a line as far as its completions agree. If that
// is no further, it returns the ways in which they differ.
func complete(start string, lines []string) (longer string, choices []string) {
	if len(lines) == 0 {
		return start, nil
	}
	if len(lines) == 1 {
		return lines[0] + " ", nil
	}
	shared := []rune(lines[0])
	for _, line := range lines {
		for !strings.HasPrefix(line, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	agreed := string(shared)
	if len(agreed) > len(start) && strings.EqualFold(agreed[:len(start)], start) {
		return agreed, nil
	}
	for _, line := range lines {
		choices = append(choices, line[strings.LastIndex(agreed, " ")+1:])
	}
	return start, choices
}
