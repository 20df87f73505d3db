package ladder_test

import (
	"context"
	"fmt"
	"log"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func Example() {
	lex := lexicon.English()
	query, err := ladder.Parse(lex, "pin -> bug using pig pun bun big")
	if err != nil {
		log.Fatal(err)
	}
	result, err := ladder.Solve(context.Background(), lex, query)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Path, result.Steps, result.Count)
	// Output: [pin pig big bug] 3 2
}
