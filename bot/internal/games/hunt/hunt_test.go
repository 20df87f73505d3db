package hunt

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/rulestest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func start(t *testing.T, secret bool) *rulestest.Table {
	board := puzzle.Hunt{
		Tiles:      [][]string{{"h", "e", "a", "r"}, {"t", "l", "i", "n"}, {"s", "o", "m", "e"}, {"c", "d", "a", "w"}},
		MinLetters: 3, Everyday: strings.Fields("almost alien heal hear line"),
	}
	return rulestest.Start(t, ruleSet, lexicon.English(), Puzzle{board, time.Minute, secret})
}

func TestScores(t *testing.T) {
	for name, c := range map[string]struct {
		secret  bool
		want    []Score
		winners []rules.Player
	}{
		"the first finder scores": {false, []Score{{"ann", 4, 3, 0}, {"bob", 3, 1, 0}, {"cat", 1, 1, 0}}, []rules.Player{"ann"}},
		"a shared word cancels":   {true, []Score{{"ann", 2, 2, 1}, {"bob", 3, 1, 1}, {"cat", 1, 1, 1}}, []rules.Player{"bob"}},
	} {
		table := start(t, c.secret)
		table.Play("ann", "alien helot hear hear")
		table.Play("bob", "alien almost")
		table.Play("cat", "alien line zzz")
		got := table.Replayed().Overview().(Overview)
		if !slices.Equal(got.Scores, c.want) || got.Best != (BestWord{"almost", "bob", 3}) || !slices.Equal(got.Missed, []string{"heal"}) {
			t.Errorf("%s: got %+v, %+v, %v", name, got.Scores, got.Best, got.Missed)
		}
		if winners := append(table.Position.(rules.Contest).Places(), nil)[0]; !slices.Equal(winners, c.winners) {
			t.Errorf("%s: %v won", name, winners)
		}
	}
}
