package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/text"
)

// Command is a line of the command table, as help needs it.
type Command struct {
	// Path is the command with any subcommand, such as "wordbot hint".
	Path string
	// Example is an argument that shows what the command is for.
	Example     string
	Subcommands []Command
}

// CommandText words a part of a command's declaration, such as its ".summary" or ".usage".
func (v *View) CommandText(path, part string, choices ...string) string {
	listed := v.Or(Each(choices, func(choice string) chat.Span { return chat.Plain(choice) }))
	return v.String(commandEntry(path, part), text.Span("choices", listed))
}

func commandEntry(path, part string) string {
	return "command." + strings.ReplaceAll(path, " ", "_") + part
}

// HelpOverview lists the commands.
func (v *View) HelpOverview() chat.Reply {
	var simple []Command
	var families []chat.Block
	for _, c := range v.commands {
		if c.Subcommands == nil {
			simple = append(simple, c)
			continue
		}
		names := Each(c.Subcommands, func(sub Command) chat.Span { return chat.Plain(strings.TrimPrefix(sub.Path, c.Path+" ")) })
		families = append(families, chat.Text{chat.Usage("/" + c.Path), chat.Plain(" "), v.Or(names)})
	}
	return v.Private(slices.Concat([]chat.Block{v.Heading("help.heading"), v.examples(simple...)}, families, []chat.Block{v.Note("help.more")})...)
}

// Help explains the command with a path.
func (v *View) Help(path string) chat.Reply {
	c := findCommand(v.commands, path)
	if c.Subcommands != nil {
		return v.Private(v.examples(c.Subcommands...))
	}
	return v.Private(append([]chat.Block{v.examples(c)}, v.helpDetails(path)...)...)
}

func findCommand(commands []Command, path string) Command {
	for _, c := range commands {
		if c.Path == path {
			return c
		}
		if strings.HasPrefix(path, c.Path+" ") {
			return findCommand(c.Subcommands, path)
		}
	}
	return Command{Path: path}
}

func (v *View) examples(commands ...Command) (table chat.Table) {
	for _, c := range commands {
		table.Rows = append(table.Rows, v.example("/"+c.Path, c.Example, commandEntry(c.Path, ".summary")))
	}
	return table
}

func (v *View) helpDetails(path string) []chat.Block {
	switch path {
	case "ladder":
		return []chat.Block{chat.Table{Rows: [][]chat.Text{
			v.example("/ladder", "cold warm all", "help.ladder.all"),
			v.example("/ladder", "cold warm everyday", "help.ladder.everyday"),
			v.example("/ladder", "seed forest flex", "help.ladder.flex"),
			v.example("/ladder", "cold warm via word", "help.ladder.via"),
			v.example("/ladder", "cold warm avoid cord,word", "help.ladder.avoid"),
			v.example("/ladder", "hit cog using hot dot dog", "help.ladder.using"),
		}}, v.Note("help.ladder.daily")}
	case "grid":
		return []chat.Block{chat.Table{Rows: [][]chat.Text{
			v.example("/grid", "ABCE/SFCS/ADEE", "help.grid.list"),
			v.example("/grid", "STR/EAE/DLP STEAD diagonal", "help.grid.diagonal"),
			v.example("/grid", "PERS/LATG/SINE/TERS boggle", "help.grid.boggle"),
			v.example("/grid", ".AT./S?RE/.ND. diagonal 4 letters +everyday", "help.grid.shaped"),
			v.example("/grid", "CATX/OXOX/WXXD CAT COW lines", "help.grid.lines"),
		}}, v.Note("help.grid.rows")}
	case "daily":
		return v.dailyHelp()
	case "guess", "wordbot hint", "wordbot undo", "wordbot remind", "wordbot top", "wordbot-admin set":
		return []chat.Block{v.Text(commandEntry(path, ".more"))}
	case "wordbot-admin league":
		return []chat.Block{v.Text("topic.league.text")}
	case "play":
		return v.playHelp()
	}
	return nil
}

func (v *View) dailyHelp() (blocks []chat.Block) {
	for _, g := range v.games {
		if g.Modes&round.Daily != 0 {
			blocks = append(blocks, v.Text(g.Rules.Name()+".daily_rules"))
		}
	}
	return append(blocks, v.Text("topic.streak.text"), v.Text("topic.earlier.text"))
}

func (v *View) playHelp() (blocks []chat.Block) {
	for _, g := range v.onRequest(round.Channel) {
		blocks = append(blocks, v.playLine(g))
	}
	return append(blocks, v.Text("topic.night.text"), v.Text("topic.solo.text"), v.Text("topic.challenge.text"), v.Text("help.play.stop"))
}

func (v *View) playLine(g rules.OnRequest) chat.Text {
	options := Each(g.Examples(), func(option string) chat.Span { return chat.Code(v.ownExample(option)) })
	return v.Text("help.play.game", text.Plain("name", g.Name()), text.Span("about", v.Text(g.Name()+".about")), text.Span("options", v.Or(options)))
}

// CountOfWords writes a number of words in English, for an operator.
func CountOfWords(n int) string { return text.English().String("unit.word", text.Count(n)) }
