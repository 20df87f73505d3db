package text

import (
	"slices"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
)

// addSolverMessages adds the English of the entries input.* and doubt.*. It is written
// in the solvers, which need it for their errors' own text and cannot import the bot.
func (p *Printer) addSolverMessages() {
	for id, written := range solverMessages() {
		p.entries[id] = written.entry()
	}
}

func solverMessages() map[string]forms {
	entries := map[string]forms{}
	for _, m := range slices.Concat(ladder.Messages(), grid.Messages()) {
		if m.Other == "" {
			entries["input."+m.Code] = forms{One: m.One, Other: m.Pattern}
		} else {
			entries["doubt."+m.Code+".taken"] = forms{Other: m.Pattern}
			entries["doubt."+m.Code+".other_way"] = forms{Other: m.Other}
		}
	}
	return entries
}
