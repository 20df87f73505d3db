// Package helpview words help, the menu of games, and a mistake with what the player may have meant.
package helpview

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Command is a line of the command table, as help needs it.
type Command struct {
	// Path is the command with any subcommand, such as "wordbot hint".
	Path string
	// Example is an argument that shows what the command is for.
	Example     string
	Subcommands []Command
	// Implied is set if the summary of another subcommand names it, so that their list can leave it out.
	Implied bool
}

// CommandText words a part of a command's declaration, such as its ".summary" or ".usage".
func CommandText(p *text.Printer, path, part string, choices ...string) string {
	listed := p.Or(view.Each(choices, func(choice string) chat.Span { return chat.Plain(choice) }))
	return p.String(commandEntry(path, part), text.Span("choices", listed))
}

func commandEntry(path, part string) string {
	return "command." + strings.ReplaceAll(path, " ", "_") + part
}

// Overview lists the commands.
func Overview(v *view.View, commands []Command) chat.Reply {
	var simple []Command
	var families []chat.Block
	for _, c := range commands {
		if c.Subcommands == nil {
			simple = append(simple, c)
			continue
		}
		names := view.Each(c.Subcommands, func(sub Command) chat.Span { return chat.Plain(strings.TrimPrefix(sub.Path, c.Path+" ")) })
		families = append(families, chat.Text{chat.Usage("/" + c.Path), chat.Plain(" "), v.Or(names)})
	}
	return v.Private(slices.Concat([]chat.Block{v.Heading("help.heading"), examples(v, simple...)}, families, []chat.Block{v.Note("help.more")})...)
}

// Explain explains a command.
func Explain(v *view.View, c Command) chat.Reply {
	if c.Subcommands != nil {
		return v.Private(examples(v, slices.DeleteFunc(slices.Clone(c.Subcommands), func(sub Command) bool { return sub.Implied })...))
	}
	return v.Private(append([]chat.Block{examples(v, c)}, helpDetails(v, c.Path)...)...)
}

func examples(v *view.View, commands ...Command) (table chat.Table) {
	for _, c := range commands {
		table.Rows = append(table.Rows, exampleRow(v, "/"+c.Path, c.Example, commandEntry(c.Path, ".summary")))
	}
	return table
}

func helpDetails(v *view.View, path string) []chat.Block {
	switch path {
	case "ladder":
		return []chat.Block{chat.Table{Rows: [][]chat.Text{
			exampleRow(v, "/ladder", "cold warm all", "help.ladder.all"),
			exampleRow(v, "/ladder", "cold warm everyday", "help.ladder.everyday"),
			exampleRow(v, "/ladder", "seed forest flex", "help.ladder.flex"),
			exampleRow(v, "/ladder", "cold warm via word", "help.ladder.via"),
			exampleRow(v, "/ladder", "cold warm avoid cord,word", "help.ladder.avoid"),
			exampleRow(v, "/ladder", "hit cog using hot dot dog", "help.ladder.using"),
		}}, v.Note("help.ladder.daily")}
	case "grid":
		return []chat.Block{chat.Table{Rows: [][]chat.Text{
			exampleRow(v, "/grid", "ABCE/SFCS/ADEE", "help.grid.list"),
			exampleRow(v, "/grid", "STR/EAE/DLP STEAD diagonal", "help.grid.diagonal"),
			exampleRow(v, "/grid", "PERS/LATG/SINE/TERS boggle", "help.grid.boggle"),
			exampleRow(v, "/grid", ".AT./S?RE/.ND. diagonal 4 letters +everyday", "help.grid.shaped"),
			exampleRow(v, "/grid", "CATX/OXOX/WXXD CAT COW lines", "help.grid.lines"),
		}}, v.Note("help.grid.rows")}
	case "daily":
		return dailyHelp(v)
	case "guess", "wordbot hint", "wordbot undo", "wordbot remind", "wordbot top", "wordbot export", "wordbot-admin set", "wordbot-admin club":
		return []chat.Block{v.Text(commandEntry(path, ".more"))}
	case "wordbot-admin schedule":
		return []chat.Block{v.Text("weekly.help")}
	case "wordbot-admin league":
		return []chat.Block{v.Text("topic.league.text")}
	case "play":
		return playHelp(v)
	}
	return nil
}

func dailyHelp(v *view.View) (blocks []chat.Block) {
	for _, name := range v.Names(round.Daily | round.Weekly) {
		blocks = append(blocks, v.Text(name+".private_rules"))
	}
	return append(blocks, v.Text("topic.streak.text"), v.Text("topic.earlier.text"))
}

func playHelp(v *view.View) (blocks []chat.Block) {
	for _, g := range v.Games(round.Channel) {
		blocks = append(blocks, playLine(v, g.Rules))
	}
	return append(blocks, v.Text("topic.night.text"), v.Text("topic.solo.text"), v.Text("topic.challenge.text"), v.Text("help.play.stop"))
}

func playLine(v *view.View, g rules.Set) chat.Text {
	options := view.Each(g.Examples, func(option string) chat.Span { return chat.Code(v.OwnWords(v.OwnExample(option))) })
	return v.Text("help.play.game", text.Plain("name", g.Name), text.Span("about", v.Text(g.Name+".about")), text.Span("options", v.Or(options)))
}

// exampleRow is a row of help: a command with the text after it, and an entry that explains it.
func exampleRow(v *view.View, command, text, id string) []chat.Text {
	return []chat.Text{{v.Usage(strings.TrimSpace(command + " " + v.OwnExample(text)))}, v.Text(id)}
}
