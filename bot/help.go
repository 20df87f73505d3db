package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// help explains a command, a game, or any other name that a player sees.
func (b *Bot) help(_ context.Context, c call) (chat.Reply, error) {
	named := words.Split(strings.ToLower(c.Text))
	if len(named) > 1 && strings.HasPrefix(named[0], "wordbot") {
		named = named[1:]
	}
	if len(named) == 0 {
		return b.view(c.Group).HelpOverview(), nil
	}
	// In "daily hunt" or "ladder race", the last word is the narrower.
	for _, topic := range append([]string{strings.Join(named, "")}, named[len(named)-1], named[0]) {
		if reply, known := b.helpOn(b.view(c.Group), topic); known {
			return reply, nil
		}
	}
	fix := reason.FixName("/wordbot help ", named[0], "", helpNames())
	return chat.Reply{}, reason.Mistake(reason.Reason{Code: "help.unknown", Typed: c.Text, Fix: fix})
}

func (b *Bot) helpOn(v *view.View, topic string) (_ chat.Reply, known bool) {
	if entry := cmp.Or(find(b.commands, topic), find(b.commands, "wordbot-"+topic)); entry != nil {
		return v.Help(entry.name), true
	}
	if found, err := b.route(topic, ""); err == nil {
		return v.Help(found.path), true
	}
	if find(settings(), topic) != nil {
		return v.Help("wordbot-admin set"), true
	}
	return v.HelpTopic(topic)
}

// helpNames lists the main names that help takes.
func helpNames() []string {
	names := slices.Concat([]string{"ladder", "grid", "daily", "play", "wordbot", "admin"}, gameRules().Names(round.Channel), view.Topics())
	return append(names, "guess", "hint", "undo", "remind")
}

// helpTopics returns a table of commands, whose paths start with prefix, as help needs it.
func helpTopics(prefix string, table []command) (topics []view.Command) {
	for _, c := range table {
		path := prefix + c.name
		topics = append(topics, view.Command{Path: path, Example: c.example, Subcommands: helpTopics(path+" ", c.subcommands)})
	}
	return topics
}
