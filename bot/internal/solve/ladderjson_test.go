package solve_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestALadderIsWrittenAsPackageJSONWould(t *testing.T) {
	for _, text := range []string{
		"cold warm", "cat cat", "cold warm all", "hit cxg", "кот кит using кот кит",
		"cat dog using cat dog", "cat dog using cat cot dog dig",
	} {
		q, err := ladder.Parse(lexicon.English(), text)
		if err != nil {
			t.Fatal(err)
		}
		solution, err := solve.FindLadder(t.Context(), lexicon.English(), q)
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		want, _ := json.Marshal(solution.(*solve.Ladder).Result)
		if err := solution.WriteJSON(&got); err != nil || got.String() != string(want)+"\n" {
			t.Errorf("%s: got %s, %v, want %s", text, &got, err, want)
		}
	}
}
