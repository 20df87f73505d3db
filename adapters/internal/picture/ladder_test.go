package picture

import (
	"cmp"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestLadderRows(t *testing.T) {
	towards := func(words string, blanks int) chat.Ladder {
		l := climbed(words)
		l.Goal, l.Blanks = "Z", blanks
		return l
	}
	for want, ladder := range map[string]chat.Ladder{
		"START:A":                     climbed("A"),
		"START:A 1:B 2:C":             climbed("A b c"),
		"START:A 1:_ 2:_ GOAL:Z":      towards("A", 2),
		"START:A 1:B … GOAL:Z":        towards("A b", 0),
		"START:A … GOAL:Z":            towards("A", 1<<40),
		"START:A 1:B 2:C … 7:H 8:I":   climbed("A b c d e f g h i"),
		"START:A 1:B 2:C 3:D 4:E 5:F": climbed("A b c d e f"),
	} {
		var got []string
		for _, row := range ladderRows(text.English(), ladder, 6) {
			if row.kind == gapRow {
				got = append(got, "…")
			} else {
				got = append(got, row.name+":"+cmp.Or(row.rung.Word(), "_"))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
