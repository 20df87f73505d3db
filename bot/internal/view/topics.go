package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Topics lists the ideas that help explains, apart from commands and games.
func Topics() []string {
	return []string{"streak", "par", "points", "bonus", "rank", "everyday", "spoilers", "wins", "options", "ties", "solo", "challenge", "earlier", "season", "night", "league"}
}

// HelpTopic explains a game or an idea, by any of its names.
func (v *View) HelpTopic(name string) (_ chat.Reply, known bool) {
	var blocks []chat.Block
	for _, g := range v.games {
		if g.Rules.Name() == name || sameName(v.String("name."+g.Rules.Name()), name) {
			blocks = append(blocks, v.gameHelp(g)...)
		}
	}
	for _, topic := range Topics() {
		id := "topic." + topic + ".names"
		names := strings.Fields(v.String(id) + " " + text.English().String(id))
		if slices.ContainsFunc(names, func(known string) bool { return sameName(known, name) }) {
			blocks = append(blocks, v.Text("topic."+topic+".text"))
		}
	}
	return v.Private(blocks...), blocks != nil
}

func (v *View) gameHelp(g Game) (blocks []chat.Block) {
	name := g.Rules.Name()
	if g.Modes&round.Private != 0 {
		blocks = append(blocks, v.Text(name+".daily_rules"))
	}
	if g.Modes&round.Channel != 0 {
		blocks = append(blocks, v.playLine(g.Rules.(rules.OnRequest)), v.Text(name+".rules"))
	}
	return blocks
}

// sameName overlooks case and accents, as the English dictionary does.
func sameName(a, b string) bool {
	first, firstErr := lexicon.English().Word(a)
	second, secondErr := lexicon.English().Word(b)
	return firstErr == nil && secondErr == nil && first == second
}
