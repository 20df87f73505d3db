package bot

import (
	"cmp"
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
)

func (b *Bot) help(_ context.Context, c call) (chat.Reply, error) {
	topic, _ := chat.SplitCommand(c.Text)
	topic = strings.TrimPrefix(topic, "-")
	if topic == "" {
		return chat.Private(b.overview()...), nil
	}
	entry := cmp.Or(find(b.commands, topic), find(b.commands, "wordbot-"+topic))
	if entry == nil {
		found, err := b.route(topic, "")
		if err != nil {
			return chat.Reply{}, err
		}
		return chat.Private(examples("/"+strings.TrimSuffix(found.path, found.name), []command{*found.command})), nil
	}
	blocks := []chat.Block{examples("/", []command{*entry})}
	if entry.subcommands != nil {
		blocks[0] = examples("/"+entry.name+" ", entry.subcommands)
	}
	if entry.details != nil {
		blocks = append(blocks, entry.details()...)
	}
	return chat.Private(blocks...), nil
}

func (b *Bot) overview() []chat.Block {
	var plain []command
	var groups []chat.Block
	for _, c := range b.commands {
		if c.subcommands == nil {
			plain = append(plain, c)
			continue
		}
		names := say.Each(c.subcommands, func(sub command) chat.Span { return chat.Plain(sub.name) })
		groups = append(groups, say.Text("{} {}", chat.Usage("/"+c.name), say.List("or", names...)))
	}
	blocks := append([]chat.Block{chat.Heading("Wordbot"), examples("/", plain)}, groups...)
	return append(blocks, say.Note("For more on a command, add its name: {} or {}", chat.Usage("/wordbot help grid"), chat.Usage("/wordbot help admin")))
}

func examples(prefix string, commands []command) chat.Table {
	var table chat.Table
	for _, c := range commands {
		table.Rows = append(table.Rows, exampleRow(strings.TrimSpace(prefix+c.name+" "+c.example), c.summary))
	}
	return table
}

func exampleRow(line, does string) []chat.Text {
	return []chat.Text{{chat.Usage(line)}, {chat.Plain(does)}}
}

func ladderDetails() []chat.Block {
	return []chat.Block{chat.Table{Rows: [][]chat.Text{
		exampleRow("/ladder cold warm all", "Every shortest ladder, on a map"),
		exampleRow("/ladder cold warm everyday", "Only everyday words"),
		exampleRow("/ladder seed forest flex", "A step may add or remove a letter"),
		exampleRow("/ladder cold warm via word", "Pass through a word"),
		exampleRow("/ladder cold warm avoid cord,word", "Keep clear of some"),
		exampleRow("/ladder hit cog using hot dot dog", "Your own dictionary; strict needs the goal in it too"),
	}}}
}

func gridDetails() []chat.Block {
	return []chat.Block{chat.Table{Rows: [][]chat.Text{
		exampleRow("/grid ABCE/SFCS/ADEE", "Every word on the board"),
		exampleRow("/grid STR/EAE/DLP STEAD diagonal", "Diagonal neighbours count too"),
		exampleRow("/grid PERS/LATG/SINE/TERS boggle", "Diagonals, and Q reads QU"),
		exampleRow("/grid CATX/OXOX/WXXD CAT COW lines", "A word search, in straight lines"),
	}}, say.Note("Split rows with slashes, commas, spaces or new lines, or paste an array. Put find before the words if there is any doubt.")}
}

func dailyDetails() []chat.Block {
	return []chat.Block{
		say.Text("The {} gives 10 points at par, less 1 for each extra step and 2 for each hint. Beating par earns a star.", chat.Strong("ladder")),
		say.Text("The {} gives up to 10, by the share of its everyday words that you find without hints.", chat.Strong("hunt")),
		say.Text("Finish the ladder or find a quarter of the hunt to keep your streak."),
	}
}

func playDetails() []chat.Block {
	var blocks []chat.Block
	for _, g := range games() {
		options := say.Each(g.Examples(), func(option string) chat.Span { return chat.Code(option) })
		blocks = append(blocks, say.Text("{}: {}. Add {}.", chat.Usage("/play "+g.Name()), chat.Plain(g.Summary()), say.List("or", options...)))
	}
	return append(blocks, say.Text("{} ends a game that you started.", chat.Usage("/play stop")))
}
