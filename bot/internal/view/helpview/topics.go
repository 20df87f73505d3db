package helpview

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Topics lists the ideas that help explains, apart from commands and games.
func Topics() []string {
	return []string{"streak", "par", "points", "bonus", "rank", "everyday", "spoilers", "wins", "options", "ties", "solo", "challenge", "earlier", "season", "night", "league"}
}

// Topic explains a game or an idea, by any of its names.
func Topic(v *view.View, name string) (_ chat.Reply, known bool) {
	var blocks []chat.Block
	for _, g := range v.Games(round.Private | round.Weekly | round.Channel) {
		if g.Rules.Name == name || view.SameName(v.String("name."+g.Rules.Name), name) {
			blocks = append(blocks, gameHelp(v, g)...)
		}
	}
	for _, topic := range Topics() {
		id := "topic." + topic + ".names"
		names := strings.Fields(v.String(id) + " " + text.English().String(id))
		if slices.ContainsFunc(names, func(known string) bool { return view.SameName(known, name) }) {
			blocks = append(blocks, v.Text("topic."+topic+".text"))
			if topic == "night" {
				blocks = append(blocks, v.Text("weekly.help"))
			}
		}
	}
	return v.Private(blocks...), blocks != nil
}

func gameHelp(v *view.View, g view.Game) (blocks []chat.Block) {
	name := g.Rules.Name
	if g.Modes&round.Private != 0 {
		blocks = append(blocks, v.Text(name+".private_rules"))
	}
	if g.Rules.Authored {
		blocks = append(blocks, v.Text(name+".own.about"))
	}
	if g.Modes&round.Channel != 0 {
		blocks = append(blocks, playLine(v, g.Rules), v.Text(name+".rules"))
	}
	return blocks
}
