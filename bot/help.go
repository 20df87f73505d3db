package bot

import (
	"cmp"
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
)

func (b *Bot) help(_ context.Context, c call) (chat.Reply, error) {
	topic, _ := chat.SplitCommand(c.Text)
	topic = strings.TrimPrefix(topic, "-")
	if topic == "" {
		return b.view.HelpOverview(), nil
	}
	if entry := cmp.Or(find(b.commands, topic), find(b.commands, "wordbot-"+topic)); entry != nil {
		return b.view.Help(entry.name), nil
	}
	found, err := b.route(topic, "")
	return b.view.Help(found.path), err
}

// helpTopics returns a table of commands, whose paths start with prefix, as help needs it.
func helpTopics(prefix string, table []command) (topics []view.Command) {
	for _, c := range table {
		path := prefix + c.name
		topics = append(topics, view.Command{Path: path, Example: c.example, Subcommands: helpTopics(path+" ", c.subcommands)})
	}
	return topics
}
